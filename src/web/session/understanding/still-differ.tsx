import { api } from "../../api/client.ts";
import { useSession } from "../current.ts";
import { Confirm, SheetButton } from "../frame/sheets.tsx";

export function StillDiffer({ direction }: { direction: "mine" | "partner" }) {
  const { view, name, params } = useSession();
  if (!view.empathy[direction]?.mayDiffer) return null;
  const whose = direction === "mine" ? "your statement" : `${name}’s statement`;

  return (
    <div className="card stack tight">
      <p className="small">
        After three tries at {whose}, it’s honest to say that you see this differently, and move on.
      </p>
      <SheetButton
        small
        sheet={(close) => (
          <Confirm
            title="Leave it at “we still differ”?"
            confirm="Yes, we still differ"
            act={() => api("POST /api/v1/sessions/{id}/empathy/differ", { params, body: { direction } })}
            onClose={close}
          >
            <p>
              This ends the tries at {whose}, and {name} will see that. It won’t be recorded as understood, and you can
              still go on to find an agreement.
            </p>
          </Confirm>
        )}
      >
        We still differ
      </SheetButton>
    </div>
  );
}
