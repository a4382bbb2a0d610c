import { Hourglass } from "lucide-react";
import { api } from "../../api/client.ts";
import { refresh, useApi } from "../../api/queries.ts";
import { PrivateNotice } from "../../ui/audience.tsx";
import { Button } from "../../ui/button.tsx";
import { Loading, Problem } from "../../ui/states.tsx";
import { useMove, useSession } from "../current.ts";
import { Frame } from "../frame/frame.tsx";
import { filledIn, ListEditor } from "../frame/list-editor.tsx";
import { Meanwhile } from "../frame/meanwhile.tsx";
import { Fold, Lead } from "../frame/parts.tsx";
import { Confirm, SheetButton } from "../frame/sheets.tsx";
import { useTyped } from "../typed.ts";
import { Exchange } from "../understanding/exchange.tsx";
import { NeedsList } from "./both-needs.tsx";

/** Stage 3. It opens on how Stage 2 ended, since the last rating and its feedback arrive together with it. */
export function Needs() {
  const { view } = useSession();
  const [hasLookedBack, setLookedBack] = useTyped<boolean>("looked-back");
  if (view.needs.shared) return <WaitingForNeeds />;
  return hasLookedBack || view.needs.mine.length > 0 ? <Listing /> : <LookingBack onNext={() => setLookedBack(true)} />;
}

function LookingBack({ onNext }: { onNext: () => void }) {
  return (
    <Frame
      footer={
        <Button look="primary" onPress={onNext}>
          Next: what you need
        </Button>
      }
    >
      <Lead title="Where you’ve got to">
        <p className="soft">You have each tried to see it from the other side.</p>
      </Lead>
      <Exchange />
    </Frame>
  );
}

function Listing() {
  const { view, name, partner, params } = useSession();
  const suggested = useApi("GET /api/app/sessions/{id}/suggested-needs", { params }, { once: true });
  const [typed, setTyped] = useTyped<string[]>("needs");
  const list = typed ?? (view.needs.mine.length > 0 ? view.needs.mine : suggested.data?.needs);
  const needs = filledIn(list ?? []);

  async function share(chosen: string[]) {
    // Kept first, so that the list is still here if the coach holds it and the person discards that.
    await api("POST /api/app/sessions/{id}/needs", { params, body: { needs: chosen } });
    await api("POST /api/app/sessions/{id}/needs/share", { params, body: { needs: chosen } });
    await refresh();
    setTyped(undefined);
  }
  const sharing = useMove(() => share(needs), needs.join("\n"));

  return (
    <Frame>
      <Lead title="What do you need?">
        <p className="soft">
          A need is what lies under a demand: “to know the plan in time”, not “stop being late”. Reword these, or write
          your own.
        </p>
      </Lead>
      <div className="card private stack">
        <PrivateNotice partner={partner} />
        {list || suggested.error ? (
          <ListEditor noun="Need" placeholder="I need…" items={list ?? []} onChange={setTyped} />
        ) : (
          <Loading />
        )}
      </div>
      <Problem error={sharing.error} />
      <div className="stack tight">
        <Button
          look="primary"
          isDisabled={needs.length === 0}
          isPending={sharing.isPending}
          onPress={() => sharing.mutate()}
        >
          Share these with {name}
        </Button>
        <SheetButton
          look="quiet"
          sheet={(close) => (
            <Confirm title="Go on without sharing?" confirm="Share nothing" act={() => share([])} onClose={close}>
              <p>{name} will see that you shared no needs. You can still look for an agreement.</p>
            </Confirm>
          )}
        >
          Go on without sharing
        </SheetButton>
      </div>
      <Fold title="What you wrote to each other">
        <Exchange />
      </Fold>
    </Frame>
  );
}

function WaitingForNeeds() {
  const { view, name } = useSession();
  return (
    <Frame footer={<Meanwhile />}>
      <Lead icon={Hourglass} title={`Waiting for ${name}’s needs`}>
        <p className="soft">
          Neither of you sees the other’s list until both are ready. You can leave, and Halfway will keep your place.
        </p>
      </Lead>
      <NeedsList title="Your needs" needs={view.needs.mine} />
      <Fold title="What you wrote to each other">
        <Exchange />
      </Fold>
    </Frame>
  );
}
