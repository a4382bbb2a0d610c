import { useState } from "react";
import type { SessionView } from "../../../protocol/session-view.ts";
import { api } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { useSession } from "../current.ts";
import { useEdit } from "../typed.ts";
import { Drafting } from "./drafting.tsx";
import { Prompt, PutAside } from "./prompt.tsx";
import { Rating } from "./rating.tsx";
import { ShareSuggestion } from "./share-suggestion.tsx";
import { StatementDrawer } from "./statement-drawer.tsx";
import { Waiting } from "./waiting.tsx";

type Panel = SessionView["panels"][number];

/** Putting one suggestion or revision aside must not hide the next. */
function identify(panel: Panel, { offer, empathy }: SessionView): string {
  if (panel === "share-suggestion") return `${panel}:${offer?.id}`;
  return `${panel}:${(panel === "accuracy-feedback" ? empathy.partner : empathy.mine)?.revision}`;
}

/** Stage 2. One panel shows at a time, in the server's order, and "Later" moves on to the next. */
export function Understanding() {
  const { view, params } = useSession();
  const [putAside, setPutAside] = useState<string[]>([]);
  const [opened, setOpened] = useState<string>();
  const draft = useEdit("statement", view.empathy.draft, (text) =>
    api("POST /api/app/sessions/{id}/draft", { params, body: { text } }),
  );
  const { offer, empathy, panels } = view;
  const open = (panel: Panel) => setOpened(identify(panel, view));
  const isOpen = (panel: Panel) => opened === identify(panel, view);
  const isAside = (panel: Panel) => putAside.includes(identify(panel, view));
  const close = () => setOpened(undefined);

  function later(panel: Panel) {
    setPutAside([...putAside, identify(panel, view)]);
    close();
  }

  if (offer && isOpen("share-suggestion")) return <ShareSuggestion offer={offer} onBack={close} />;
  if (empathy.partner && panels.includes("accuracy-feedback") && isOpen("accuracy-feedback")) {
    return <Rating statement={empathy.partner} onBack={close} />;
  }
  if (view.hideInput) return <Waiting />;

  const shown = panels.find((panel) => !isAside(panel));
  const isAsking = shown === "share-suggestion" || shown === "accuracy-feedback";
  const dock = (
    <>
      {panels.filter(isAside).map((panel) => (
        <PutAside key={panel} panel={panel} onOpen={() => open(panel)} />
      ))}
      {shown && <Prompt panel={shown} onOpen={() => open(shown)} onLater={() => later(shown)} />}
      {empathy.mayWrite && shown !== "empathy-statement" && !isAsking && (
        <Button small onPress={() => open("empathy-statement")}>
          View your understanding
        </Button>
      )}
    </>
  );

  return (
    <>
      <Drafting draft={draft} dock={dock} />
      {empathy.mayWrite && isOpen("empathy-statement") && <StatementDrawer draft={draft} onClose={close} />}
    </>
  );
}
