import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { api } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { Problem } from "../../ui/states.tsx";
import { Words } from "../../ui/words.tsx";
import { useMove, useSession } from "../current.ts";
import { Frame } from "../frame/frame.tsx";
import { Lead } from "../frame/parts.tsx";
import { CompactTerms } from "./compact-terms.tsx";
import { HowItGoes } from "./how-it-goes.tsx";
import { Screening } from "./screening.tsx";

/** The safety questions come before signing, which is the first thing that the partner can notice. */
export function Compact() {
  const { view } = useSession();
  const [step, setStep] = useState(view.openedByMe ? "screening" : "invited");
  if (step === "invited") return <Invited onNext={() => setStep("screening")} />;
  return step === "screening" ? <Screening onDone={() => setStep("terms")} /> : <Terms />;
}

function Invited({ onNext }: { onNext: () => void }) {
  const { view, name } = useSession();
  return (
    <Frame
      footer={
        <>
          <Button look="primary" onPress={onNext}>
            Take a look
          </Button>
          <Link to="/pairs/$pairId" params={{ pairId: view.pairId }} className="button quiet">
            Not now
          </Link>
        </>
      }
    >
      <Lead title={`${name} would like to work through something with you`} />
      <div className="card shared topic">
        <Words>{view.topic}</Words>
      </div>
      <HowItGoes />
      <p className="soft">
        You go at your own pace, and needn’t be here at the same time. Looking commits you to nothing, and {name} isn’t
        told.
      </p>
    </Frame>
  );
}

function Terms() {
  const { params } = useSession();
  const sign = useMove(() => api("POST /api/v1/sessions/{id}/compact", { params }));
  return (
    <Frame>
      <Lead title="What you’re agreeing to">
        <p className="soft">To say your side honestly, and to try to see theirs. Understanding isn’t giving in.</p>
      </Lead>
      <CompactTerms />
      <Problem error={sign.error} />
      <Button look="primary" isPending={sign.isPending} onPress={() => sign.mutate()}>
        I understand and agree
      </Button>
    </Frame>
  );
}
