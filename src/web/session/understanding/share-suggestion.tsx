import { useState } from "react";
import { LIMITS } from "../../../protocol/limits.ts";
import type { SessionView } from "../../../protocol/session-view.ts";
import { api } from "../../api/client.ts";
import { refresh } from "../../api/queries.ts";
import { Button } from "../../ui/button.tsx";
import { isBlank } from "../../ui/composer.tsx";
import { TextArea, TextField } from "../../ui/fields.tsx";
import { Problem } from "../../ui/states.tsx";
import { useMove, useSession } from "../current.ts";
import { Frame } from "../frame/frame.tsx";
import { Fold, Lead } from "../frame/parts.tsx";
import { useEdit, useTyped } from "../typed.ts";

const RESPOND = "POST /api/v1/sessions/{id}/reconciler/share-offer/respond";

export function ShareSuggestion({ offer, onBack }: { offer: NonNullable<SessionView["offer"]>; onBack: () => void }) {
  const { name, params } = useSession();
  const offerId = offer.id;
  const { text, setText, keep } = useEdit(`offer:${offerId}`, offer.customContent ?? offer.suggestedContent, (edited) =>
    api("POST /api/app/sessions/{id}/offer-draft", { params, body: { text: edited, offerId } }),
  );
  const [instruction = "", setInstruction] = useTyped<string>("instruction");
  const [beforeRefining, setBeforeRefining] = useState<string>();

  const answer = useMove(async (action: "accept" | "decline") => {
    await api(RESPOND, {
      params,
      body: action === "accept" ? { action, content: text, offerId } : { action, offerId },
    });
    await refresh();
    setText(undefined);
    setInstruction(undefined);
  }, text);

  const refine = useMove(async () => {
    setBeforeRefining(undefined);
    await keep();
    await api(RESPOND, { params, body: { action: "refine", instruction, offerId } });
    await refresh();
    setInstruction(undefined);
    setBeforeRefining(text);
  }, text);

  return (
    <Frame isPrivate back={onBack}>
      <Lead title={`Help ${name} understand?`}>
        {offer.suggestedReason && <p className="soft">{offer.suggestedReason}</p>}
      </Lead>
      <TextArea
        label={offer.offerMessage}
        hint={`Edit it freely. If you share, ${name} reads exactly these words.`}
        rows={4}
        maxLength={LIMITS.text}
        isReadOnly={refine.isPending}
        value={text}
        onChange={setText}
      />
      <Fold title="Ask the guide to reword it">
        <form
          className="row to-end"
          onSubmit={(event) => {
            event.preventDefault();
            if (!isBlank(instruction) && !refine.isPending) refine.mutate();
          }}
        >
          <div className="grow">
            <TextField
              label="What should change?"
              placeholder="Make it shorter"
              maxLength={LIMITS.point}
              autoComplete="off"
              value={instruction}
              onChange={setInstruction}
            />
          </div>
          <Button type="submit" isDisabled={isBlank(instruction)} isPending={refine.isPending}>
            Reword
          </Button>
        </form>
        <p className="small soft" role="status">
          {beforeRefining === undefined
            ? "Rewording sends nothing."
            : beforeRefining === text
              ? "The guide couldn’t make that change. You can edit the words yourself."
              : "Reworded above. Nothing has been sent."}
        </p>
      </Fold>
      <Problem error={answer.error ?? refine.error} />
      <div className="sharing stack tight">
        <Button
          look="primary"
          isDisabled={isBlank(text) || refine.isPending}
          isPending={answer.isPending}
          onPress={() => answer.mutate("accept")}
        >
          Share this with {name}
        </Button>
        <Button isPending={answer.isPending} onPress={() => answer.mutate("decline")}>
          Keep it to myself
        </Button>
      </div>
      <p className="small soft">Either is fine. Halfway never tells {name} that you declined, or what it suggested.</p>
    </Frame>
  );
}
