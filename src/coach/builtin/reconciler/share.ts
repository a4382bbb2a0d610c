import { type Account, rankedNeeds } from "./account.ts";
import { asSentence } from "./sentences.ts";
import type { Need } from "./vocabulary.ts";
import { WORDING } from "./wording.ts";

export function angles(account: Account): { need: Need; felt: string; text: string }[] {
  return rankedNeeds(account.needs)
    .slice(0, 3)
    .map(({ need }) => {
      const [felt = "", ask = ""] = [WORDING[need].felt[0], WORDING[need].asks[0]].map((line) =>
        line?.replace("{child}", "our child"),
      );
      return { need, felt, text: `${asSentence(felt)} ${asSentence(ask)}` };
    });
}
