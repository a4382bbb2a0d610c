import { type KeyboardEventHandler, type ReactNode, useLayoutEffect, useRef } from "react";
import {
  TextArea as AriaTextArea,
  TextField as AriaTextField,
  FieldError,
  Input,
  Label,
  Text,
  type TextFieldProps,
} from "react-aria-components";

interface Props extends Omit<TextFieldProps, "className" | "children" | "onKeyDown"> {
  label: string;
  hideLabel?: boolean;
  hint?: ReactNode;
  placeholder?: string;
}

function Field({ label, hideLabel, hint, children, ...props }: Props & { children: ReactNode }) {
  return (
    <AriaTextField {...props} className="field">
      <Label className={hideLabel ? "unseen" : ""}>{label}</Label>
      {children}
      {hint && (
        <Text slot="description" className="small soft">
          {hint}
        </Text>
      )}
      <FieldError className="problem" />
    </AriaTextField>
  );
}

export function TextField({ placeholder, ...props }: Props) {
  return (
    <Field {...props}>
      <Input className="input" placeholder={placeholder} dir="auto" />
    </Field>
  );
}

interface TextAreaProps extends Props {
  value: string;
  rows?: number;
  onKeyDown?: KeyboardEventHandler;
}

function fitToText(box: HTMLTextAreaElement | null) {
  if (!box?.parentElement) return;
  // Holding the field's height while measuring keeps whatever scrolls beside it from jumping.
  box.parentElement.style.minHeight = `${box.parentElement.offsetHeight}px`;
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight + 2}px`;
  box.parentElement.style.minHeight = "";
}

/** Grows with its text. */
export function TextArea({ placeholder, rows = 3, onKeyDown, ...props }: TextAreaProps) {
  const ref = useRef<HTMLTextAreaElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the height follows the value
  useLayoutEffect(() => {
    const refit = () => fitToText(ref.current);
    refit();
    // Turning the phone wraps the text afresh.
    window.addEventListener("resize", refit);
    return () => window.removeEventListener("resize", refit);
  }, [props.value]);

  return (
    <Field {...props}>
      <AriaTextArea
        ref={ref}
        className="input"
        rows={rows}
        placeholder={placeholder}
        dir="auto"
        onKeyDown={onKeyDown}
      />
    </Field>
  );
}
