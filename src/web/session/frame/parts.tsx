import { ChevronDown, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Label, Radio, RadioGroup } from "react-aria-components";

/** What a screen is for. */
export function Lead({ icon: Icon, title, children }: { icon?: LucideIcon; title: string; children?: ReactNode }) {
  return (
    <div className="lead stack tight">
      {Icon && <Icon aria-hidden />}
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Fold({ title, children }: { title: string; children: ReactNode }) {
  return (
    <details className="fold">
      <summary>
        <span className="grow">{title}</span> <ChevronDown aria-hidden />
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}

interface ChoicesProps<Value extends string> {
  label: ReactNode;
  options: { value: Value; label: string; hint?: string }[];
  value: Value | undefined;
  onChange: (value: Value) => void;
  inRow?: boolean;
}

export function Choices<Value extends string>({ label, options, value, onChange, inRow }: ChoicesProps<Value>) {
  return (
    <RadioGroup
      className="choices"
      orientation={inRow ? "horizontal" : "vertical"}
      value={value ?? null}
      onChange={(chosen) => onChange(chosen as Value)}
    >
      <Label>{label}</Label>
      <div>
        {options.map((option) => (
          <Radio key={option.value} value={option.value} className="choice">
            <span>
              {option.label} {option.hint && <span className="small soft">{option.hint}</span>}
            </span>
          </Radio>
        ))}
      </div>
    </RadioGroup>
  );
}
