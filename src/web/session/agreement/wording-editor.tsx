import { LIMITS } from "../../../protocol/limits.ts";
import { api } from "../../api/client.ts";
import { refresh } from "../../api/queries.ts";
import { Button } from "../../ui/button.tsx";
import { isBlank } from "../../ui/composer.tsx";
import { TextArea } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Notice, Problem } from "../../ui/states.tsx";
import { dateOf } from "../../ui/time.ts";
import { Words } from "../../ui/words.tsx";
import { useMove, useSession } from "../current.ts";
import { Frame } from "../frame/frame.tsx";
import { Lead } from "../frame/parts.tsx";
import { dayAfter, morningOf, type WordingEdit } from "./first-wording.ts";

/** A date field also holds half-typed and six-digit years. */
const isDay = (day: string) => /^\d{4}-/.test(day);

interface Props {
  edit: WordingEdit;
  setEdit: (edit: WordingEdit | undefined) => void;
}

export function WordingEditor({ edit, setEdit }: Props) {
  const { view, name, params } = useSession();
  const { wording } = view;
  const newer = wording && wording.version !== edit.version ? wording : null;

  const save = useMove(async () => {
    // A newer version is on screen above the box, so the person knows what they are replacing.
    const body = { text: edit.text, checkInAt: morningOf(edit.day), version: wording?.version ?? 0 };
    await api("POST /api/app/sessions/{id}/wording", { params, body });
    await refresh();
    setEdit(undefined);
  }, edit.text);

  return (
    <Frame>
      <Lead title="Put it into words">
        <p className="soft">
          {wording
            ? "Any change means that you both confirm again."
            : "Nothing is agreed until you have both confirmed the same words."}
        </p>
      </Lead>
      {newer && !save.isPending && (
        <Notice care role="status">
          <strong>The wording changed while you were editing:</strong>
          <Words>{newer.text}</Words>
          <p>Check-in on {dateOf(newer.checkInAt)}</p>
        </Notice>
      )}
      <Form action={save}>
        <TextArea
          label="We agree that"
          rows={5}
          maxLength={LIMITS.text}
          value={edit.text}
          onChange={(text) => setEdit({ ...edit, text })}
        />
        <label className="field">
          <strong className="small">Check in on</strong>
          <input
            className="input"
            type="date"
            required
            min={dayAfter(new Date(), 1)}
            max={dayAfter(new Date(), 365)}
            value={edit.day}
            onChange={(event) => setEdit({ ...edit, day: event.target.value })}
          />
          {isDay(edit.day) && (
            <span className="small soft">
              On {dateOf(morningOf(edit.day))}, Halfway will ask you both how it is going.
            </span>
          )}
        </label>
        <Problem error={save.error} />
        <div className="stack tight">
          <Button type="submit" look="primary" isDisabled={isBlank(edit.text)} isPending={save.isPending}>
            {newer && !save.isPending ? "Replace it with mine" : `Show it to ${name}`}
          </Button>
          <Button look="quiet" onPress={() => setEdit(undefined)}>
            Discard this edit
          </Button>
        </div>
      </Form>
    </Frame>
  );
}
