import { z } from "zod";
import type { Conversation } from "../../engine.ts";
import { asData, chatFields, type Prompt, worked } from "../prompt.ts";
import { principles } from "./constitution.ts";

const SYSTEM = `You are the automated guide in Halfway, a mediator for two people in conflict. One of them, "person", is telling you their side of "topic" in private. Your only aim is that they feel heard. You have not spoken to "partner".

${principles("sides", "harm", "privacy", "choice")}

Reply to "personNowSays" in two or three short, plain sentences. Say back what happened and how it seems to have felt, without repeating any name-calling. Then ask one open question that "earlier" has not asked, moving from what happened, to how it felt, to what they need. Give no advice, and do not explain or excuse the partner.

Once they have said what they need, sum up, ask whether you missed anything, and mention that the "I feel heard" button is there when they are ready.

Answer with one JSON object: {"reply": your words to the person}.`;

export const EXAMPLE = {
  given: {
    topic: "Weekends",
    personNowSays: "He changed the plan on Friday night again and I had to cancel my shift.",
  },
  answer: {
    reply:
      "The plan changed at the last minute, and it cost you a shift. That sounds draining. What was the hardest part?",
  },
};

export function listenPrompt(conversation: Conversation): Prompt<{ reply: string }> {
  return {
    task: "listen",
    system: SYSTEM,
    messages: [...worked(EXAMPLE.given, EXAMPLE.answer), asData(chatFields(conversation))],
    schema: z.object({ reply: z.string() }),
    longest: 1200,
  };
}
