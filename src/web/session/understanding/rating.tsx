import { LIMITS } from "../../../protocol/limits.ts";
import type { Statement } from "../../../protocol/session-view.ts";
import { api } from "../../api/client.ts";
import { refresh } from "../../api/queries.ts";
import { Button } from "../../ui/button.tsx";
import { isBlank } from "../../ui/composer.tsx";
import { TextArea } from "../../ui/fields.tsx";
import { Problem } from "../../ui/states.tsx";
import { useMove, useSession } from "../current.ts";
import { Frame } from "../frame/frame.tsx";
import { Choices } from "../frame/parts.tsx";
import { useTyped } from "../typed.ts";
import { PartnerStatement } from "./exchange.tsx";
import { StillDiffer } from "./still-differ.tsx";

type Value = NonNullable<Statement["rating"]>;

/** Only the person it is about can say that a statement is right, so Halfway passes no comment on it. */
export function Rating({ statement: { revision }, onBack }: { statement: Statement; onBack: () => void }) {
  const { name, params } = useSession();
  const [rating, setRating] = useTyped<Value>(`rating:${revision}`);
  const [feedback = "", setFeedback] = useTyped<string>(`feedback:${revision}`);

  const send = useMove(async (chosen: Value) => {
    const body = { revision, rating: chosen, feedback: isBlank(feedback) ? undefined : feedback };
    await api("POST /api/v1/sessions/{id}/empathy/validate", { params, body });
    await refresh();
    setRating(undefined);
    setFeedback(undefined);
  }, feedback);

  return (
    <Frame back={onBack}>
      <PartnerStatement />
      <Choices<Value>
        label="Does it fit?"
        value={rating}
        onChange={setRating}
        options={[
          { value: "accurate", label: "Yes, that’s it" },
          { value: "partially_accurate", label: "Partly", hint: "Close enough to move on" },
          { value: "inaccurate", label: "Not yet", hint: `${name} will be asked to try again` },
        ]}
      />
      <TextArea
        label={rating === "inaccurate" ? "What is missing? (optional)" : "Anything to add? (optional)"}
        hint={`${name} will see your answer, and these exact words.`}
        rows={2}
        maxLength={LIMITS.text}
        value={feedback}
        onChange={setFeedback}
      />
      <Problem error={send.error} />
      <Button
        look="primary"
        isDisabled={!rating}
        isPending={send.isPending}
        onPress={() => rating && send.mutate(rating)}
      >
        Send my answer to {name}
      </Button>
      <StillDiffer direction="partner" />
    </Frame>
  );
}
