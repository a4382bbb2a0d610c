import { Navigate, Outlet, useLocation } from "@tanstack/react-router";
import { useEffect, useState } from "react";
import { goLive } from "../api/live.ts";
import { MeContext, useVisitor } from "../api/me.ts";
import { useRemembered } from "../device/memory.ts";
import { RECOVERY_CODE, RecoveryCode } from "../entry/recovery-code.tsx";
import { keepSending } from "../outbox/outbox.ts";
import { ModelQuestion } from "../settings/model-consent.tsx";
import { Loaded } from "../ui/states.tsx";

/** The gate in front of every screen that needs an account. */
export function SignedIn() {
  const visitor = useVisitor();
  const [wanted] = useState(useLocation().href);
  const [recoveryCode] = useRemembered<string>(RECOVERY_CODE);
  const id = visitor.data?.id;
  useEffect(() => (id ? goLive() : undefined), [id]);
  useEffect(() => (id ? keepSending() : undefined), [id]);

  return (
    <Loaded query={visitor}>
      {(me) =>
        me ? (
          <MeContext key={me.id} value={me}>
            {recoveryCode ? (
              <RecoveryCode code={recoveryCode} />
            ) : (
              <>
                <Outlet />
                <ModelQuestion />
              </>
            )}
          </MeContext>
        ) : (
          <Navigate to="/sign-in" search={{ next: wanted === "/" ? undefined : wanted }} replace />
        )
      }
    </Loaded>
  );
}
