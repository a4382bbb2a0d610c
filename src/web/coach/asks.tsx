import { useState } from "react";
import type { Answers, Held } from "../../protocol/coaching.ts";
import { FEELINGS } from "../../protocol/feelings.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { Button } from "../ui/button.tsx";
import { isBlank } from "../ui/composer.tsx";
import { TextField } from "../ui/fields.tsx";

interface Props {
  asks: Held["asks"];
  isPending: boolean;
  onAnswer: (answers: Answers) => void;
}

/** The coach asks for what the draft leaves out, because it may not invent a feeling or a request. */
export function Asks({ asks, isPending, onAnswer }: Props) {
  // Questions stay once they are answered, so that an answer can be changed.
  const [asked] = useState(asks);
  const [feeling, setFeeling] = useState<Answers["feeling"]>();
  const [wish, setWish] = useState("");
  if (asked.length === 0) return null;

  function answer(chosen: Answers["feeling"]) {
    setFeeling(chosen);
    onAnswer({ feeling: chosen, wish: isBlank(wish) ? undefined : wish });
  }

  return (
    <details className="coach-asks" open={asked.includes("wish")}>
      <summary>{asked.includes("wish") ? "Say what you need" : "Add how you feel"}</summary>
      <div className="stack">
        {asked.includes("feeling") && (
          <fieldset className="row">
            <legend>How do you feel?</legend>
            {FEELINGS.map((each) => (
              <Button key={each} small aria-pressed={each === feeling} onPress={() => answer(each)}>
                {each}
              </Button>
            ))}
          </fieldset>
        )}
        {asked.includes("wish") && (
          <form
            className="row"
            onSubmit={(event) => {
              event.preventDefault();
              if (!isBlank(wish)) answer(feeling);
            }}
          >
            <div className="grow">
              <TextField label="What do you want to happen?" value={wish} onChange={setWish} maxLength={LIMITS.point} />
            </div>
            <Button type="submit" isDisabled={isBlank(wish)} isPending={isPending}>
              Add
            </Button>
          </form>
        )}
      </div>
    </details>
  );
}
