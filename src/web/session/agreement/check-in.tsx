import { useState } from "react";
import { api } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { Problem } from "../../ui/states.tsx";
import { useMove, useSession } from "../current.ts";
import { Choices } from "../frame/parts.tsx";
import type { Agreed } from "./agreement.tsx";

type Answers = NonNullable<Agreed["myCheckIn"]>;

/** With `toEnd`, the only choice is to end the agreement, which needn't wait for the check-in. */
export function CheckIn({ toEnd }: { toEnd?: boolean }) {
  const { name, params } = useSession();
  const [going, setGoing] = useState<Answers["going"]>();
  const [wish, setWish] = useState<Answers["wish"] | undefined>(toEnd ? "end" : undefined);
  const send = useMove((body: Answers) => api("POST /api/app/sessions/{id}/check-in", { params, body }));

  return (
    <>
      <Choices<Answers["going"]>
        inRow
        label="How is it going?"
        value={going}
        onChange={setGoing}
        options={[
          { value: "well", label: "Well" },
          { value: "mixed", label: "Mixed" },
          { value: "badly", label: "Badly" },
        ]}
      />
      {!toEnd && (
        <Choices<Answers["wish"]>
          label="What next?"
          value={wish}
          onChange={setWish}
          options={[
            { value: "renew", label: "Keep it going", hint: `It renews if ${name} says so too` },
            { value: "revise", label: "Change it", hint: "You both go back to the wording" },
            { value: "end", label: "End it", hint: "It ends now, for both of you" },
          ]}
        />
      )}
      <p className="small soft">{name} sees how you said it’s going only if you both answer.</p>
      <Problem error={send.error} />
      <Button
        look="primary"
        isDisabled={!going || !wish}
        isPending={send.isPending}
        onPress={() => going && wish && send.mutate({ going, wish })}
      >
        {wish === "end" ? "End the agreement" : "Send my check-in"}
      </Button>
    </>
  );
}
