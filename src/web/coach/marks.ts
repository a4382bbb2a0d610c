interface Part {
  start: number;
  text: string;
  marked: boolean;
}

/** Cuts a text into marked and unmarked parts. However the marks overlap, the parts add up to the text. */
export function splitAtMarks(text: string, marks: { start: number; end: number }[]): Part[] {
  const parts: Part[] = [];
  let start = 0;
  const cut = (at: number, marked: boolean) => {
    const end = Math.min(at, text.length);
    if (end <= start) return;
    parts.push({ start, text: text.slice(start, end), marked });
    start = end;
  };
  for (const mark of marks.toSorted((a, b) => a.start - b.start)) {
    cut(mark.start, false);
    cut(mark.end, true);
  }
  cut(text.length, false);
  return parts;
}
