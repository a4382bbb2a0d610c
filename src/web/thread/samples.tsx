import { useServer } from "../api/me.ts";
import { Button } from "../ui/button.tsx";

const SAMPLES = {
  "An insult": "Where the hell are you, you useless idiot. 5pm at Tesco, and bring Mia's swimming bag",
  Blame: "You never pay on time. The £45 for the school trip was due on Monday and as usual I had to cover it.",
  "A threat": "Swap to Saturday the 14th or you won't see the kids at Easter.",
  "A calm one": "Mia has the dentist on Thursday at 4pm. Could you take her?",
};

/** Drafts to try, in the demo only. They go through the real coach like anything typed. */
export function Samples({ onChoose }: { onChoose: (text: string) => void }) {
  if (!useServer().data?.demo) return null;
  return (
    <fieldset className="samples" aria-label="Sample drafts">
      <span className="label">Try</span>
      {Object.entries(SAMPLES).map(([label, text]) => (
        <Button key={label} small onPress={() => onChoose(text)}>
          {label}
        </Button>
      ))}
    </fieldset>
  );
}
