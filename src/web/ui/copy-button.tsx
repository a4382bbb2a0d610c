import { Check, Copy } from "lucide-react";
import { type ComponentProps, useEffect, useState } from "react";
import { Button } from "./button.tsx";

/** Plain http has no `navigator.clipboard`, so the older way comes first. */
async function copy(text: string): Promise<void> {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  // Safari copies only while something is selected.
  getSelection()?.selectAllChildren(document.body);
  const copied = document.execCommand("copy");
  getSelection()?.removeAllRanges();
  document.removeEventListener("copy", fill);
  if (!copied) await navigator.clipboard.writeText(text);
}

type Props = Omit<ComponentProps<typeof Button>, "children"> & { text: string; label?: string };

export function CopyButton({ text, label = "Copy", ...props }: Props) {
  const [result, setResult] = useState<"Copied" | "Select the text to copy it">();
  useEffect(() => {
    const timer = result && setTimeout(() => setResult(undefined), 2500);
    return () => clearTimeout(timer);
  }, [result]);

  const press = () =>
    copy(text).then(
      () => setResult("Copied"),
      () => setResult("Select the text to copy it"),
    );

  return (
    <Button {...props} onPress={press}>
      {result === "Copied" ? <Check aria-hidden /> : <Copy aria-hidden />}
      <span aria-live="polite">{result ?? label}</span>
    </Button>
  );
}
