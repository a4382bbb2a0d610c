import { Check } from "lucide-react";
import { ChatScreen } from "../chat/chat-screen.tsx";
import { useChat } from "../chat/use-chat.ts";
import { useSession } from "../current.ts";
import { SheetButton } from "../frame/sheets.tsx";
import { FeelHeard } from "./feel-heard.tsx";

/** Until then the button is there, but the chat is the next step. */
const TURNS_BEFORE_NUDGING = 3;

export function Listening() {
  const { view, name } = useSession();
  const chat = useChat("chat");
  const said = chat.query.data?.messages.filter(({ role }) => role === "user").length ?? 0;
  return (
    <ChatScreen
      chat={chat}
      placeholder="Say it your way"
      intro={
        view.partnerStage === 0 && (
          <p className="small soft row">
            <Check aria-hidden /> <span className="grow">Invitation sent. You needn’t wait for {name}.</span>
          </p>
        )
      }
      panel={
        <div className="card panel row">
          <p className="grow soft">Said what matters?</p>
          <SheetButton
            small
            look={said < TURNS_BEFORE_NUDGING ? "plain" : "primary"}
            sheet={(close) => <FeelHeard onClose={close} />}
          >
            I feel heard
          </SheetButton>
        </div>
      }
    />
  );
}
