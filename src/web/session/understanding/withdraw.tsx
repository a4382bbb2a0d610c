import type { SessionView } from "../../../protocol/session-view.ts";
import { ApiError, api, hasStatus } from "../../api/client.ts";
import { useSession } from "../current.ts";
import { type Closable, Confirm } from "../frame/sheets.tsx";

/** Offered until delivery, even when it is too late: a button that vanished on reveal would betray a suggestion. */
export function mayTryToWithdraw({ empathy: { mine, mayWithdraw } }: SessionView): boolean {
  return mayWithdraw || (mine?.status === "REVEALED" && mine.deliveryStatus === "PENDING" && !mine.stillDiffer);
}

export function Withdraw({ onClose }: Closable) {
  const { name, params } = useSession();
  const withdraw = () =>
    api("POST /api/app/sessions/{id}/withdraw", { params }).catch((error) => {
      throw hasStatus(error, 409) ? new ApiError(409, "It’s too late to take this one back.") : error;
    });
  return (
    <Confirm title="Take back your statement?" confirm="Take it back" act={withdraw} onClose={onClose}>
      <p>If Halfway hasn’t yet passed it on to {name}, it becomes your private draft again.</p>
    </Confirm>
  );
}
