import { Lightbulb } from "lucide-react";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/states.tsx";
import type { ChatState } from "../chat/use-chat.ts";
import { useSession } from "../current.ts";
import { Lead } from "../frame/parts.tsx";
import { ContextReceived, SharedWords } from "./exchange.tsx";

/** All that a person has to go on for their next try. */
export function Revising({ chat, isUntouched }: { chat: ChatState; isUntouched: boolean }) {
  const { view, name } = useSession();
  const { mine, feedback, refinementHint } = view.empathy;
  const wasRated = mine?.status === "NEEDS_WORK";
  return (
    <>
      <Lead title={wasRated ? `${name} says it doesn’t fit yet` : `${name} has shared a little more`}>
        <p className="soft">{wasRated ? "It often takes more than one try." : "See if it changes what you wrote."}</p>
      </Lead>
      <ContextReceived />
      {feedback && <SharedWords label={`${name}’s ${wasRated ? "" : "earlier "}reply`} text={feedback} />}
      {refinementHint && <Notice icon={Lightbulb}>{refinementHint}</Notice>}
      {isUntouched && (
        <Button look="primary" isPending={chat.isSending} onPress={() => chat.send("Help me revise my statement.")}>
          Help me revise
        </Button>
      )}
    </>
  );
}
