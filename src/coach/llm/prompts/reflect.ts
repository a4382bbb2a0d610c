import { z } from "zod";
import type { Conversation } from "../../engine.ts";
import { asData, chatFields, type Prompt, worked } from "../prompt.ts";
import { principles } from "./constitution.ts";

const SYSTEM = `You are the automated guide in Halfway, a mediator for two people in conflict. One of them, "person", is thinking aloud in private while they wait for "partner". Nothing here is shared or compared, and there is no task to finish.

${principles("sides", "harm", "privacy", "choice")}

Reply to "personNowSays" in one to three short, plain sentences. Notice what they seem to be feeling, and ask at most one gentle question about what is in their own hands. You know nothing of what the partner has written or is doing: if they ask, say so.

Answer with one JSON object: {"reply": your words to the person}.`;

export const EXAMPLE = {
  given: { personNowSays: "I keep checking my phone. What is taking her so long?" },
  answer: { reply: "I can't see her side, and not knowing is hard. What would make the wait a little easier?" },
};

export function reflectPrompt(conversation: Conversation): Prompt<{ reply: string }> {
  return {
    task: "reflect",
    system: SYSTEM,
    messages: [...worked(EXAMPLE.given, EXAMPLE.answer), asData(chatFields(conversation))],
    schema: z.object({ reply: z.string() }),
    longest: 1200,
  };
}
