import { Plus, X } from "lucide-react";
import { useState } from "react";
import { LIMITS } from "../../../protocol/limits.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { isBlank } from "../../ui/composer.tsx";
import { TextArea } from "../../ui/fields.tsx";

interface Props {
  noun: "Point" | "Need";
  placeholder: string;
  items: string[];
  onChange: (items: string[]) => void;
}

export const filledIn = (items: string[]) => items.filter((item) => !isBlank(item));

/** A few short lines, each of which can be reworded or removed. */
export function ListEditor({ noun, placeholder, items, onChange }: Props) {
  const [hasAdded, setHasAdded] = useState(false);
  const shown = items.length > 0 ? items : [""];

  function add() {
    setHasAdded(true);
    onChange([...shown, ""]);
  }

  return (
    <div className="stack tight">
      {shown.map((item, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a line is known only by its place
        <div key={index} className="row">
          <div className="grow">
            <TextArea
              label={`${noun} ${index + 1}`}
              hideLabel
              rows={1}
              placeholder={placeholder}
              maxLength={LIMITS.point}
              autoFocus={hasAdded}
              value={item}
              onChange={(text) => onChange(shown.with(index, text.replaceAll("\n", " ")))}
            />
          </div>
          <IconButton
            icon={X}
            label={`Remove ${noun.toLowerCase()} ${index + 1}`}
            onPress={() => onChange(shown.toSpliced(index, 1))}
          />
        </div>
      ))}
      {shown.length < LIMITS.points && (
        <div className="row">
          <Button look="quiet" small onPress={add}>
            <Plus aria-hidden /> Add another
          </Button>
        </div>
      )}
    </div>
  );
}
