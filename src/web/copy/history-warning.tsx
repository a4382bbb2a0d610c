import { useQuery } from "@tanstack/react-query";
import { ChevronRight, TriangleAlert } from "lucide-react";
import { useState } from "react";
import type { ThreadMessage } from "../../protocol/messages.ts";
import { DeviceCopy } from "../record/device-copy.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { Loaded } from "../ui/states.tsx";
import { dateAndTimeOf } from "../ui/time.ts";
import { Words } from "../ui/words.tsx";
import { isSame } from "./audit.ts";
import { fetchPage, useCopy } from "./copy.ts";
import { keptMessages } from "./store.ts";

export function HistoryWarning({ pairId }: { pairId: string }) {
  const number = useCopy(pairId)?.changedAt;
  const [isOpen, setOpen] = useState(false);
  if (!number) return null;

  return (
    <div role="alert">
      <button type="button" className="pinned care link-row" onClick={() => setOpen(true)}>
        <TriangleAlert aria-hidden />
        <span className="grow">
          <strong>The history on the server has changed.</strong>
        </span>
        <ChevronRight aria-hidden />
      </button>
      {isOpen && (
        <Sheet title="The history has changed" onClose={() => setOpen(false)}>
          <p>
            Messages can’t be edited or deleted in Halfway, yet the server’s record stops adding up at message {number}.
            The host may have restored an old backup, or someone may have altered the database.
          </p>
          <Difference pairId={pairId} number={number} />
          <p>This device keeps what it first received. Save that copy now, because signing out erases it.</p>
          <DeviceCopy pairId={pairId} />
        </Sheet>
      )}
    </div>
  );
}

function Difference({ pairId, number }: { pairId: string; number: number }) {
  const versions = useQuery({
    queryKey: ["difference", pairId, number],
    queryFn: async () => {
      const [mine] = await keptMessages(pairId, number, number);
      const { messages } = await fetchPage(pairId, { after: number - 1, limit: 1 });
      return { mine, theirs: messages.find((message) => message.number === number) };
    },
  });
  return (
    <Loaded query={versions}>
      {({ mine, theirs }) => (
        <div className="card rows">
          {!(mine && theirs && isSame(mine, theirs)) && <Version label="On this device" message={mine} />}
          <Version label="On the server now" message={theirs} />
        </div>
      )}
    </Loaded>
  );
}

function Version({ label, message }: { label: string; message: ThreadMessage | undefined }) {
  return (
    <div>
      <h3 className="label">
        {label}
        {message && ` · ${dateAndTimeOf(message.sentAt)}`}
      </h3>
      {message ? <Words>{message.text}</Words> : <em>Missing</em>}
    </div>
  );
}
