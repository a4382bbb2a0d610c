import type { Analysis } from "../../analysis.ts";
import type { Draft, Engine, Reading } from "../../engine.ts";
import { compose } from "./compose.ts";
import { type Content, contentOf } from "./content.ts";
import { feelingIn, materialsFor } from "./materials.ts";
import { inRegisterOf } from "./register.ts";
import { wouldSend } from "./rereading.ts";
import { sentencesFor } from "./sentences.ts";
import { wishPieces } from "./wish.ts";

/** What a rewrite has to say: the draft's practical content, then the sender's wish. */
export function essentialsOf(draft: Draft, reading: Reading): Content {
  const content = contentOf(draft.text, reading, draft.preferences?.swearingIsFine);
  return { ...content, pieces: [...content.pieces, ...wishPieces(draft.wish ?? "", draft.receiverName)] };
}

/** What the draft leaves unsaid. */
export function asksFor(draft: Draft, { pieces }: Content): Analysis["asks"] {
  const roles = new Set(pieces.map(({ role }) => role));
  const asks: Analysis["asks"] = [];
  if (!draft.feeling && !roles.has("feeling") && feelingIn(draft.text) === null) asks.push("feeling");
  if (!roles.has("request") && !roles.has("refusal")) asks.push("wish");
  return asks;
}

/** What is left of a message without its barbs, or null if nothing practical is. It adds no sentiment. */
export function practicalContent(text: string, reading: Reading): string | null {
  const pieces = contentOf(text, reading).pieces.filter(({ role }) => role !== "feeling");
  return pieces.length > 0 ? sentencesFor(pieces, "practical", ([plainest]) => plainest).join(" ") : null;
}

/** A calm line can still read badly beside the draft's own words, so a rewrite that would be held is worded again. */
async function calmest(takes: string[], draft: Draft, { pieces }: Content): Promise<string> {
  for (const text of new Set(takes)) {
    if (await wouldSend(text, draft, pieces)) return text;
  }
  return takes[0] ?? "";
}

export const rewrite: Engine["rewrite"] = async (draft, reading) => {
  const content = essentialsOf(draft, reading);
  const essential = { ...content, pieces: content.pieces.filter(({ optional }) => !optional) };
  const takes = [content, essential, essential].map((one, take) => compose(materialsFor(draft, reading, one, take)));
  const rewrites = ([0, 1] as const).map((manner) =>
    calmest(
      takes.map((pair) => inRegisterOf(draft.text, pair[manner])),
      draft,
      content,
    ),
  );
  return { action: "INTERVENE", note: null, rewrites: await Promise.all(rewrites) };
};
