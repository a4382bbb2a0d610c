import { useNavigate } from "@tanstack/react-router";
import { useRef } from "react";
import type { Held, Outcome } from "../../../protocol/coaching.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import type { Pair } from "../../../protocol/pairs.ts";
import { api, newClientId } from "../../api/client.ts";
import { refresh, useAction } from "../../api/queries.ts";
import { CoachCard } from "../../coach/coach-card.tsx";
import { useRemembered } from "../../device/memory.ts";
import { Button } from "../../ui/button.tsx";
import { isBlank } from "../../ui/composer.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Problem } from "../../ui/states.tsx";
import { Lead } from "../frame/parts.tsx";
import { HowItGoes } from "../opening/how-it-goes.tsx";

export const topicKey = (pairId: string) => `topic:${pairId}`;

interface Props {
  pair: Pair;
  suggested: string | undefined;
  held: Held | undefined;
  onCancel: (() => void) | undefined;
}

export function StartSession({ pair, suggested, held, onCancel }: Props) {
  const navigate = useNavigate();
  const [typed, setTyped] = useRemembered<string>(topicKey(pair.id));
  const topic = typed ?? suggested ?? "";
  const lastTry = useRef<{ topic: string; clientId: string }>(null);

  async function enter(outcome: Outcome) {
    if (outcome.action !== "SEND" || !outcome.id) return refresh();
    await navigate({ to: "/sessions/$sessionId", params: { sessionId: outcome.id } });
  }

  const start = useAction(async () => {
    // Trying again after a lost answer must not open a second session.
    if (lastTry.current?.topic !== topic) lastTry.current = { topic, clientId: newClientId() };
    await enter(await api("POST /api/v1/pairs/{id}/sessions", { params: { id: pair.id }, body: lastTry.current }));
    lastTry.current = null;
    setTyped(undefined);
  });

  if (held) return <CoachCard key={held.coachingId} held={held} partner={pair.partner} onResolved={enter} />;

  return (
    <Form action={start}>
      <Lead title="Work through one thing">
        <p className="soft">
          A guided session is for something that keeps coming back. You each go at your own pace, and can stop at any
          time.
        </p>
      </Lead>
      <HowItGoes />
      <TextField
        label="What is it about?"
        placeholder="For example: Friday handovers"
        hint={`A few neutral words. ${pair.partner?.name} sees nothing until you send the invitation.`}
        maxLength={LIMITS.point}
        autoComplete="off"
        value={topic}
        onChange={setTyped}
      />
      <Problem error={start.error} />
      <div className="stack tight">
        <Button type="submit" look="primary" isDisabled={isBlank(topic)} isPending={start.isPending}>
          Start
        </Button>
        {onCancel && (
          <Button
            look="quiet"
            onPress={() => {
              setTyped(undefined);
              onCancel();
            }}
          >
            Cancel
          </Button>
        )}
      </div>
    </Form>
  );
}
