import type { ReactNode } from "react";
import { Switch as AriaSwitch, type SwitchProps } from "react-aria-components";

interface Props extends Omit<SwitchProps, "className" | "children"> {
  label: string;
  hint?: ReactNode;
}

export function Switch({ label, hint, ...props }: Props) {
  return (
    <AriaSwitch {...props} className="switch">
      <span className="grow">
        {label} {hint && <span className="small soft">{hint}</span>}
      </span>
    </AriaSwitch>
  );
}
