import { PrivateNotice } from "../../ui/audience.tsx";
import { useSession } from "../current.ts";
import { Fold } from "../frame/parts.tsx";
import { Turns } from "./turns.tsx";
import { type Place, useMessages } from "./use-chat.ts";

/** A private chat to read back, if the person wrote anything in it. */
export function PastChat({ place }: { place: Place }) {
  const { partner } = useSession();
  const messages = useMessages(place).data?.messages;
  if (!messages?.some(({ role }) => role === "user")) return null;
  return (
    <Fold title={place === "chat" ? "Your private chat" : "Your Inner Thoughts"}>
      <div className="card private stack">
        <PrivateNotice partner={partner} />
        <Turns messages={messages} />
      </div>
    </Fold>
  );
}
