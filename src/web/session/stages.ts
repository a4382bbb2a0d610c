export const STAGES = [
  { title: "Your side", about: "Tell it in private, until you feel heard." },
  { title: "Their side", about: "Write what you think it is like for them. They do the same for you." },
  { title: "Needs", about: "Each of you shares a few things that you need." },
  { title: "Agreement", about: "Find one small step that you would both try." },
];

export function stageLabel(stage: number): string {
  const title = STAGES[stage - 1]?.title;
  return title ? `Step ${stage} of ${STAGES.length} · ${title}` : "Before you begin";
}
