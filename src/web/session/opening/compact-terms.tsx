import { Bot, DoorOpen, GitCompareArrows, Lock, Scale, Server } from "lucide-react";
import { useMe } from "../../api/me.ts";
import { Fact } from "../../entry/trust.tsx";
import { useSession } from "../current.ts";

export function CompactTerms() {
  const { name, partner } = useSession();
  const { hosting, isOperator, modelConsent } = useMe();
  return (
    <ul className="facts card rows">
      <Fact icon={Lock} title="Your chats are private">
        Halfway shows {name} your words only when you press a button under those exact words.
      </Fact>
      {isOperator && !partner?.isHost ? (
        <Fact icon={Server} title="You host this server">
          A host can read its database, private chats included. {name} is told this.
        </Fact>
      ) : (
        <Fact
          icon={Server}
          title={`${partner?.isHost ? name : (hosting.hostName ?? "Someone else")} hosts this server`}
        >
          A host can read its database, including your private chats. Write with that in mind.
        </Fact>
      )}
      <Fact icon={GitCompareArrows} title="Halfway compares both accounts">
        If {name} misses something that matters to you, it may suggest that you share it. You decide. {name} may be able
        to tell that a suggestion was made, but is never told what it was or whether you declined. The same goes for
        you.
      </Fact>
      {hosting.modelProvider && modelConsent ? (
        <Fact icon={Bot} title={`A language model (${hosting.modelProvider}) reads your words`}>
          You agreed to this, and can turn it off in Settings. The guide is software, not a counsellor.
        </Fact>
      ) : (
        <Fact icon={Bot} title="No AI company reads your words">
          The guide is software on this server, not a counsellor.
          {hosting.modelProvider &&
            ` A language model (${hosting.modelProvider}) is used only if you allow it in Settings.`}
        </Fact>
      )}
      <Fact icon={Scale} title="A court can order these records">
        That includes private chats. They don’t have the legal protection that a mediator or lawyer may give.
      </Fact>
      <Fact icon={DoorOpen} title="You can stop at any time">
        Pause, close the session or erase your private chats, with no reason given.
      </Fact>
    </ul>
  );
}
