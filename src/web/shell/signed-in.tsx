import { Navigate, Outlet, useLocation } from "@tanstack/react-router";
import { useEffect, useState } from "react";
import { goLive } from "../api/live.ts";
import { MeContext, useVisitor } from "../api/me.ts";
import { Loaded } from "../ui/states.tsx";

/** The gate in front of every screen that needs an account. */
export function SignedIn() {
  const visitor = useVisitor();
  const [wanted] = useState(useLocation().href);
  const id = visitor.data?.id;
  useEffect(() => (id ? goLive() : undefined), [id]);

  return (
    <Loaded query={visitor}>
      {(me) =>
        me ? (
          <MeContext key={me.id} value={me}>
            <Outlet />
          </MeContext>
        ) : (
          <Navigate to="/sign-in" search={{ next: wanted === "/" ? undefined : wanted }} replace />
        )
      }
    </Loaded>
  );
}
