import { useSession } from "../current.ts";
import { useTyped } from "../typed.ts";
import { ConfirmWording } from "./confirm-wording.tsx";
import { firstWording, type WordingEdit } from "./first-wording.ts";
import { Steps } from "./steps.tsx";
import { WordingEditor } from "./wording-editor.tsx";

/** Stage 4: find steps that both would try, then put them into words that both confirm. */
export function Agreeing() {
  const { view } = useSession();
  const [edit, setEdit] = useTyped<WordingEdit>("wording");
  const startEditing = () => setEdit(firstWording(view, new Date()));
  if (edit) return <WordingEditor edit={edit} setEdit={setEdit} />;
  return view.wording ? (
    <ConfirmWording wording={view.wording} onEdit={startEditing} />
  ) : (
    <Steps onWrite={startEditing} />
  );
}
