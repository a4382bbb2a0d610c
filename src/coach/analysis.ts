import type { DraftAction, Kind, RejectionReason, RewriteSource, Span, Subject } from "../domain/drafts.ts";

export interface Rewrite {
  text: string;
  source: RewriteSource;
}

export interface Rejection extends Rewrite {
  reason: RejectionReason;
}

/** The coach's checked answer to a draft. */
export interface Analysis {
  action: DraftAction;
  kind: Kind | null;
  note: string | null;
  rewrites: Rewrite[];
  /** The words that will sting. */
  marks: Span[];
  /** What the draft leaves unsaid, for the card to ask. */
  asks: ("feeling" | "wish")[];
  subject: Subject | null;
  rejections: Rejection[];
  /** A language model's rewrites that missed the deadline. Never rejects. */
  later?: Promise<Pick<Analysis, "rewrites" | "rejections">>;
}
