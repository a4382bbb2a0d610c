import "./coach.css";
import type { ReactNode } from "react";
import type { CheckedDraft } from "../../protocol/coaching.ts";
import { HelpLines } from "../ui/help-lines.tsx";
import { splitAtMarks } from "./marks.ts";

type Props = Pick<CheckedDraft, "action" | "kind" | "note" | "marks"> & { text: string };

export function headingFor({ action, kind }: Pick<Props, "action" | "kind">): string {
  if (action !== "SAFETY") return "This may land badly";
  return kind === "self-harm" ? "You don’t have to face this alone" : "Take a moment first";
}

/** The draft with its stinging words marked, the coach's note, and help lines if there is danger. */
export function Advice({ action, kind, note, marks, text }: Props) {
  return (
    <>
      <blockquote className="coach-draft words" dir="auto" tabIndex={text.length > 120 ? 0 : undefined}>
        {splitAtMarks(text, marks).map((part) => (part.marked ? <mark key={part.start}>{part.text}</mark> : part.text))}
      </blockquote>
      {note && <p className="coach-note">{note}</p>}
      {action === "SAFETY" && <HelpLines kinds={kind === "self-harm" ? ["crisis"] : ["behaviour", "crisis"]} />}
    </>
  );
}

export function Suggestion({ text, children }: { text: string; children: ReactNode }) {
  return (
    <li className="card suggestion stack tight">
      <p className="words" dir="auto">
        {text}
      </p>
      <div className="row">{children}</div>
    </li>
  );
}
