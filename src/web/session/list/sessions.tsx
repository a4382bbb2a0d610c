import "../session.css";
import { useParams, useSearch } from "@tanstack/react-router";
import { Plus, UserPlus } from "lucide-react";
import { useState } from "react";
import type { Pair } from "../../../protocol/pairs.ts";
import type { SessionSummary } from "../../../protocol/session-view.ts";
import { useHeld, usePair, useSessions } from "../../api/pairs.ts";
import { recall } from "../../device/memory.ts";
import { PairPage } from "../../pair/pair-page.tsx";
import { Button } from "../../ui/button.tsx";
import { Page } from "../../ui/page.tsx";
import { Empty, Loaded, Notice } from "../../ui/states.tsx";
import { QuickExit } from "../frame/quick-exit.tsx";
import { SessionRow } from "./session-row.tsx";
import { StartSession, topicKey } from "./start-session.tsx";

export function Sessions() {
  const { pairId } = useParams({ from: "/signed-in/pairs/$pairId/sessions" });
  const pair = usePair(pairId);
  const sessions = useSessions(pairId);
  if (pair.data && sessions.data) return <List pair={pair.data} sessions={sessions.data.sessions} />;
  return (
    <Page title="Sessions" back="/" actions={<QuickExit />}>
      <Loaded query={{ data: undefined, error: pair.error ?? sessions.error }}>{() => null}</Loaded>
    </Page>
  );
}

function List({ pair, sessions }: { pair: Pair; sessions: SessionSummary[] }) {
  const { topic } = useSearch({ from: "/signed-in/pairs/$pairId/sessions" });
  const held = useHeld(pair.id).data?.held.find(({ purpose }) => purpose === "topic");
  const [wantsToStart, setWantsToStart] = useState(() => Boolean(topic || recall(topicKey(pair.id))));
  const { partner } = pair;
  const hasEnded = pair.hasLeft || partner?.hasLeft;
  const mayStart = partner && !hasEnded;
  const isStarting = wantsToStart || held || sessions.length === 0;

  return (
    <PairPage
      pair={pair}
      corner={<QuickExit />}
      footer={
        mayStart &&
        !isStarting && (
          <Button
            look={sessions.some(({ myTurn }) => myTurn) ? "plain" : "primary"}
            onPress={() => setWantsToStart(true)}
          >
            <Plus aria-hidden /> Start a session
          </Button>
        )
      }
    >
      {!partner && (
        <Empty icon={UserPlus} title="A session takes two">
          <p>You can start one when the other person has joined.</p>
        </Empty>
      )}
      {hasEnded && <Notice>This conversation has ended, so no new session can start.</Notice>}
      {mayStart && isStarting && (
        <StartSession
          pair={pair}
          suggested={topic}
          held={held}
          onCancel={sessions.length > 0 ? () => setWantsToStart(false) : undefined}
        />
      )}
      {sessions.length > 0 && (
        <ul className="plain-list stack tight" aria-label="Sessions">
          {sessions.map((session) => (
            <SessionRow key={session.id} session={session} name={partner?.name ?? "the other person"} />
          ))}
        </ul>
      )}
    </PairPage>
  );
}
