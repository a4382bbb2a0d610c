import { Lock, Users } from "lucide-react";
import type { Pair } from "../../protocol/pairs.ts";
import { useMe } from "../api/me.ts";

/** Says who can see a private surface. Every private surface carries one. */
export function PrivateNotice({ partner }: { partner?: Pair["partner"] }) {
  const { hosting, isOperator, modelConsent } = useMe();
  const name = partner && <bdi>{partner.name}</bdi>;
  return (
    <p className="audience private">
      <Lock aria-hidden />
      <span>
        <strong>Private.</strong> Halfway won’t show this to {name ?? "anyone else"}
        {partner?.isHost ? (
          <>, but {name} hosts this server and can read its database.</>
        ) : isOperator ? (
          "."
        ) : (
          <>
            . The host
            {hosting.hostName && (
              <>
                , <bdi>{hosting.hostName}</bdi>,
              </>
            )}{" "}
            can read this server’s database.
          </>
        )}
        {modelConsent && hosting.modelProvider && ` A language model (${hosting.modelProvider}) reads it to help you.`}
      </span>
    </p>
  );
}

export function SharedNotice({ partner }: { partner: Pair["partner"] }) {
  return (
    <p className="audience">
      <Users aria-hidden />
      <span>
        <strong>Shared.</strong> You and <bdi>{partner?.name ?? "the other person"}</bdi> can both see this.
      </span>
    </p>
  );
}
