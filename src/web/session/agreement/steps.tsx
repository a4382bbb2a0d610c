import { Plus } from "lucide-react";
import { Button } from "../../ui/button.tsx";
import { useSession } from "../current.ts";
import { NoAgreement } from "../ending/ways-out.tsx";
import { Frame } from "../frame/frame.tsx";
import { Lead } from "../frame/parts.tsx";
import { SheetButton } from "../frame/sheets.tsx";
import { BothNeeds } from "../needs/both-needs.tsx";
import { Proposals } from "./proposals.tsx";
import { Propose } from "./propose.tsx";

export function Steps({ onWrite }: { onWrite: () => void }) {
  const { view, name } = useSession();
  const { proposals } = view;
  const overlap = proposals.filter(({ bothWouldTry }) => bothWouldTry).length;
  const hasUnmarked = proposals.some(({ wouldTry }) => wouldTry === null);

  return (
    <Frame
      footer={
        <>
          <p className="small soft centred" role="status">
            {overlap > 0 && `You would both try ${overlap === 1 ? "one step" : `${overlap} steps`}.`}
            {overlap === 0 && hasUnmarked && "Mark each step that you would try."}
            {overlap === 0 && !view.myTurn && `No step has two yeses yet. Wait for ${name}, or suggest another.`}
          </p>
          {overlap > 0 && (
            <Button look="primary" onPress={onWrite}>
              Write the agreement
            </Button>
          )}
          <SheetButton
            look={proposals.length === 0 ? "primary" : "plain"}
            sheet={(close) => <Propose onClose={close} />}
          >
            <Plus aria-hidden /> Suggest a step
          </SheetButton>
        </>
      }
    >
      <Lead title="What could you both try?">
        <p className="soft">Look for one small thing, for a short time, that meets a need on each side.</p>
      </Lead>
      <BothNeeds />
      <Proposals />
      <div className="stack at-foot">
        <NoAgreement />
      </div>
    </Frame>
  );
}
