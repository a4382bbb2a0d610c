import type { LucideIcon } from "lucide-react";
import { Button as AriaButton, type ButtonProps } from "react-aria-components";

interface Props extends Omit<ButtonProps, "className"> {
  /** One `primary` on a screen: its next step. A link takes the same look from `className="button primary"`. */
  look?: "primary" | "plain" | "quiet";
  small?: boolean;
}

/** The library's own `isPending` announces the button by its id, which points at nothing once the screen has moved on. */
function whilePending({ isPending, ...props }: ButtonProps): ButtonProps {
  return isPending ? { ...props, "aria-disabled": true, onPress: undefined } : props;
}

export function Button({ look = "plain", small, ...props }: Props) {
  return <AriaButton {...whilePending(props)} className={`button ${look}${small ? " small" : ""}`} />;
}

export function IconButton({
  icon: Icon,
  label,
  look = "plain",
  ...props
}: Props & { icon: LucideIcon; label: string }) {
  return (
    <AriaButton {...whilePending(props)} aria-label={label} className={`button icon ${look}`}>
      <Icon aria-hidden />
    </AriaButton>
  );
}
