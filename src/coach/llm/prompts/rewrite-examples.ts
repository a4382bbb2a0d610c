export interface Example {
  draft: string;
  note: string;
  practical: string;
  personal: string;
  /** Each with the reason that the model is given. */
  wrong: Record<string, string>;
}

/** What the examples are about. An answer that holds one of these, when the sender did not, has borrowed it. */
export const EXAMPLE_MATTERS = ["school run", "mother", "passport", "Mia", "coat"];

/** A test puts every one of these through the checks: the right ones must pass, and the wrong ones must not. */
export const EXAMPLES: Example[] = [
  {
    draft: "you are pathetic",
    note: "They will answer the insult, and never learn what is wrong.",
    practical: "Something isn't working for me and I need us to talk about it.",
    personal: "I'm really frustrated right now. Can we talk about what needs to change?",
    wrong: {
      "That was hurtful. What's really bothering you?": "the receiver's reply",
      "Try saying how you feel instead.": "advice, not a message",
    },
  },
  {
    draft: "You never lift a finger, I do every single school run",
    note: "They are likely to argue about the word never, and skip your point.",
    practical: "I've been doing the school run. Can we share it?",
    personal: "I'm worn out from doing the school run and I need some help with it.",
    wrong: { "That's not fair, I help when I can.": "the receiver defending themselves" },
  },
  {
    draft: "Tell your useless mother to send the passport back by Tuesday",
    note: "They will rush to defend her, and the passport will get lost in the row.",
    practical: "Please ask your mother to send the passport back by Tuesday.",
    personal: "I'm worried about the passport. Can your mother send it back by Tuesday?",
    wrong: { "Sorry to nag, but I'd like things returned.": "loses the passport and the day, and adds an apology" },
  },
  {
    draft: "Pay the £90 by Friday or you won't be seeing the kids",
    note: "This is a threat, and it stays on the record. The request can stand without it.",
    practical: "Please pay the £90 by Friday.",
    personal: "I'm stressed about this. I need you to pay the £90 by Friday.",
    wrong: { "Please pay the £90 by Friday, or you won't be seeing the kids.": "the same threat, politely" },
  },
  {
    draft: "No you can't have Saturday. Typical, you only ever think about yourself",
    note: "The dig will start a new argument, and your answer will get lost in it.",
    practical: "No, I can't agree to Saturday.",
    personal: "I'm frustrated about this, and I can't agree to Saturday.",
    wrong: { "I understand you're upset about Saturday, but there's no need for insults.": "the receiver's reply" },
  },
  {
    draft: "You forgot Mia's coat again, you idiot. Bring it tomorrow.",
    note: "They will hear the name and miss the request.",
    practical: "Mia's coat was forgotten. Please bring it tomorrow.",
    personal: "I'm annoyed that Mia's coat was forgotten. Can you bring it tomorrow?",
    wrong: { "My mistake, I will bring Mia's coat tomorrow.": "the receiver's apology" },
  },
];
