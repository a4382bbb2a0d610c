import { useState } from "react";
import { Button } from "../../ui/button.tsx";
import { useSession } from "../current.ts";
import { ChatScreen } from "./chat-screen.tsx";
import { useChat } from "./use-chat.ts";

export function InnerThoughts({ onBack }: { onBack: () => void }) {
  const { view } = useSession();
  const [wasMyTurn] = useState(view.myTurn);
  const chat = useChat("inner-thoughts");
  return (
    <ChatScreen
      title="Inner Thoughts"
      back={onBack}
      chat={chat}
      placeholder="Think aloud"
      panel={
        view.myTurn &&
        !wasMyTurn && (
          <div className="card panel row" role="status">
            <p className="grow">The session has moved on.</p>
            <Button small onPress={onBack}>
              Take a look
            </Button>
          </div>
        )
      }
    />
  );
}
