/** An override would make the screen say something other than what was written and checked, so it is spelled out. */
export function asWritten(text: string): string {
  return text.replaceAll("\u202d", "[U+202D]").replaceAll("\u202e", "[U+202E]");
}

/** What a person wrote. */
export function Words({ children }: { children: string }) {
  return (
    <p className="words" dir="auto">
      {asWritten(children)}
    </p>
  );
}
