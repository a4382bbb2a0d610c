import { Link } from "@tanstack/react-router";
import { ChevronRight } from "lucide-react";
import type { SessionSummary } from "../../../protocol/session-view.ts";
import { dateOf } from "../../ui/time.ts";
import { stageLabel } from "../stages.ts";

function whereItStands({ status, stage, myTurn, openedByMe, agreements }: SessionSummary, name: string): string {
  if (status === "active") return stage === 0 && !openedByMe ? `${name} has invited you` : stageLabel(stage);
  if (status === "paused") return "Paused";
  if (status === "closed") return "Closed";
  const standing = agreements.find(({ endedAt }) => !endedAt);
  if (!standing) return agreements.length > 0 ? "The agreement has ended" : "Finished, with no agreement";
  if (standing.checkInOpen) return myTurn ? "Time to check in" : `Waiting for ${name} to check in`;
  return `Agreed · Check-in on ${dateOf(standing.checkInAt)}`;
}

export function SessionRow({ session, name }: { session: SessionSummary; name: string }) {
  return (
    <li>
      <Link to="/sessions/$sessionId" params={{ sessionId: session.id }} className="card link-row session-row">
        <span className="grow">
          <strong className="words" dir="auto">
            {session.topic}
          </strong>
          <span className="small soft">{whereItStands(session, name)}</span>
          {session.reminded && <span className="small soft">A gentle reminder: it’s here when you’re ready.</span>}
        </span>
        {session.myTurn && <span className="badge">Your turn</span>}
        <ChevronRight aria-hidden />
      </Link>
    </li>
  );
}
