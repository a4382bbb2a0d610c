import type { HostileKind, Subject } from "../../../../domain/drafts.ts";
import type { Theme } from "../theme.ts";

/** For a complaint whose grievance is not named. */
export const BY_SUBJECT: Record<Exclude<Subject, "family">, Theme> = {
  handovers: {
    about: "how handovers are going",
    feeling: "frustrated",
    needs: ["I need handovers to go more smoothly.", "I need us to stick to what we arrange."],
    felt: ["I'm finding handovers stressful.", "I'm frustrated with how handovers are going."],
    asks: ["Can we agree how to handle it next time?", "Can we work out how to avoid that next time?"],
  },
  schedule: {
    about: "the arrangements",
    feeling: "frustrated",
    needs: ["I need arrangements that I can plan around.", "I need us to be clear about the plans."],
    felt: ["I'm finding the arrangements stressful.", "I'm not happy with how the plans have worked out."],
    asks: ["Can we go over the plans together?", "Can we agree how to handle this from now on?"],
  },
  money: {
    about: "the money",
    feeling: "worried",
    needs: ["I need us to get the money sorted.", "I need to know where things stand with the money."],
    felt: ["The money side of this is stressing me out.", "I'm worried about the money."],
    asks: ["Can you let me know how we can settle it?", "Can we get this settled?"],
  },
  school: {
    about: "how this is going",
    feeling: "worried",
    needs: ["I need us both to stay on top of this.", "I'd like us to be on the same page about this."],
    felt: ["This has been worrying me.", "I'm concerned about this."],
    asks: ["Can we agree how to handle it?", "Can we work out a plan for it?"],
  },
  health: {
    about: "the health side of things",
    feeling: "worried",
    needs: ["I need us both to be careful about this.", "I need us both to stay on top of this."],
    felt: ["This has really worried me.", "I'm anxious about this."],
    asks: ["Can we agree how to handle it from now on?", "Can we make a plan for it together?"],
  },
  "house-rules": {
    about: "the routines",
    feeling: "frustrated",
    needs: ["I need us to agree on some ground rules.", "I'd like us to be consistent about this."],
    felt: ["I'm finding it hard when we do this so differently.", "This has been bothering me."],
    asks: ["Can we agree on a rule for this?", "Can we settle on something we'll both stick to?"],
  },
};

/** For a draft that shows nothing but its kind. */
export const BY_KIND: Record<HostileKind, Theme> = {
  insult: {
    about: "how things are between us",
    feeling: "angry",
    needs: [
      "I'm not okay with how things are going.",
      "I need things between us to change.",
      "The way we're dealing with each other isn't working for me.",
      "I need us to handle things differently.",
      "I'm not happy with where things stand.",
    ],
    felt: [
      "I'm really angry right now.",
      "I'm very frustrated at the moment.",
      "I'm upset, and I don't want this to turn into a fight.",
      "This has really got to me.",
      "I'm struggling to stay calm about this.",
    ],
    asks: [
      "Can we find a time to talk?",
      "Can we talk it through later?",
      "Can we talk about what needs to change?",
      "When would be a good time to talk?",
      "Can we try to sort it out?",
    ],
  },
  blame: {
    about: "what happened",
    feeling: "hurt",
    needs: [
      "I'm not okay with how this went.",
      "I need this to go differently next time.",
      "I'd like to understand how this happened.",
    ],
    felt: [
      "I'm really upset about how this has turned out.",
      "This has hit me hard.",
      "I'm still upset about what happened.",
    ],
    asks: ["Can we talk about it?", "Can we go through it together?", "Can we work out what to do from here?"],
  },
  absolutes: {
    about: "this coming up again and again",
    feeling: "frustrated",
    needs: [
      "I've noticed the same problem coming up, and I need it to change.",
      "I need us to get out of this pattern.",
      "This keeps coming up, and I'd like to fix it properly.",
    ],
    felt: [
      "I'm tired of us getting stuck on this.",
      "I'm frustrated that this keeps coming up.",
      "I'm feeling discouraged about this.",
    ],
    asks: [
      "Can we work out what would help?",
      "Can we agree on one thing to do differently?",
      "Can we talk about how to change it?",
    ],
  },
  contempt: {
    about: "how this is going",
    feeling: "frustrated",
    needs: [
      "I see this differently.",
      "This isn't working for me.",
      "I'm not happy with this.",
      "I was hoping for something different.",
    ],
    felt: [
      "I'm frustrated about this.",
      "I'm pretty annoyed, to be honest.",
      "I'm feeling fed up with how this is going.",
      "I'm disappointed, to be honest.",
    ],
    asks: [
      "Can we talk about it properly?",
      "Can we talk it through?",
      "Can we find a better way to handle it?",
      "Can we go over it when you have a moment?",
    ],
  },
  threat: {
    about: "this not being settled",
    feeling: "frustrated",
    needs: [
      "I need us to get this settled.",
      "This matters a lot to me and I need it resolved.",
      "I need us to reach an agreement on this.",
    ],
    felt: [
      "I'm frustrated that we're stuck on this.",
      "I'm worried that we're not getting anywhere.",
      "I'm feeling stuck, and I want a way forward.",
    ],
    asks: ["Can we set a time to talk?", "Can we try to work it out?", "Can we talk about what would work?"],
  },
  triangulation: {
    about: "how things are between us",
    feeling: "worried",
    needs: [
      "There's something I'd like to sort out with you directly.",
      "I have a concern that I want to raise with you myself.",
      "I need us to sort this out between the two of us.",
    ],
    felt: [
      "I'm upset about how things are, and I want to keep {children} out of it.",
      "I'm unhappy with how things are going, and I'd rather tell you myself.",
      "This is bothering me, and I want to keep it between us adults.",
    ],
    asks: ["Can we find a time to talk?", "When could we talk?", "Can we talk it through?"],
  },
  guilt: {
    about: "how this is working out for me",
    feeling: "hurt",
    needs: [
      "This isn't working for me as it stands.",
      "I need some more support than I have at the moment.",
      "I need this to feel fairer.",
    ],
    felt: [
      "I'm finding this really hard.",
      "I'm feeling hurt and a bit overlooked.",
      "This is taking a lot out of me.",
    ],
    asks: [
      "Can we talk about what would help?",
      "Can we look at it together?",
      "Can we find something that works for us both?",
    ],
  },
  demand: {
    about: "how we make decisions",
    feeling: "frustrated",
    needs: [
      "I feel strongly about this and I'd like us to agree on it.",
      "This is important to me.",
      "I'd like us to reach an agreement on this.",
    ],
    felt: [
      "I'm feeling anxious about this.",
      "I find it hard when this feels out of my hands.",
      "I'm uneasy about this.",
    ],
    asks: [
      "Can we talk about what would work for us both?",
      "Can we talk it over?",
      "Would you be willing to discuss it?",
    ],
  },
  "third-person": {
    about: "the other people involved",
    feeling: "frustrated",
    needs: [
      "I have some concerns about the other people involved in this.",
      "I'd like us to agree on some boundaries around other people.",
    ],
    felt: ["I'm finding it hard having other people involved.", "I'm uncomfortable with the situation."],
    asks: ["Can we talk about it, just the two of us?", "Can we find a time to talk it over?"],
  },
};
