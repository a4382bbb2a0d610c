import { Words } from "../../ui/words.tsx";
import "./chat.css";
import type { Chat } from "../../../protocol/sessions.ts";
import { HelpLines } from "../../ui/help-lines.tsx";
import { HELP_FOR } from "../ending/help-for.ts";
import { Fold } from "../frame/parts.tsx";

export function Turn({ isMine, text }: { isMine: boolean; text: string }) {
  return (
    <div className={isMine ? "turn mine" : "turn"}>
      <span className="unseen">{isMine ? "You:" : "Guide:"}</span>
      <Words>{text}</Words>
    </div>
  );
}

export function Turns({ messages }: Chat) {
  return messages.map(({ role, text, help }, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a chat only grows at its end
    <div key={index} className="stack tight">
      <Turn isMine={role === "user"} text={text} />
      {help && (
        <Fold title="Help lines">
          <HelpLines kinds={HELP_FOR[help]} />
        </Fold>
      )}
    </div>
  ));
}
