import { Link, useNavigate } from "@tanstack/react-router";
import { useServer } from "../api/me.ts";
import { Loaded } from "../ui/states.tsx";
import { NewAccount } from "./new-account.tsx";
import { Trust } from "./trust.tsx";
import { Welcome } from "./welcome.tsx";

export function SignUp() {
  const navigate = useNavigate();
  const signIn = (
    <Link to="/sign-in" className="button quiet">
      I already have an account
    </Link>
  );

  return (
    <Loaded query={useServer()}>
      {({ openSignUp, hosting }) =>
        openSignUp ? (
          <Welcome title="Create your account" lead="First, who can see what you write here.">
            <Trust hosting={hosting} />
            <NewAccount onCreated={() => navigate({ to: "/", replace: true })}>{signIn}</NewAccount>
          </Welcome>
        ) : (
          <Welcome
            title="You’ll need an invitation"
            lead="Ask the person who told you about Halfway to send you a link."
          >
            {signIn}
          </Welcome>
        )
      }
    </Loaded>
  );
}
