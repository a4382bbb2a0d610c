import { Link } from "@tanstack/react-router";
import { NotebookPen } from "lucide-react";
import { Button } from "../../ui/button.tsx";
import { useSession } from "../current.ts";

/** What can be done during any wait. */
export function Meanwhile() {
  const { view, openInnerThoughts } = useSession();
  return (
    <>
      {view.showInnerThoughts && view.status !== "completed" && (
        <Button onPress={openInnerThoughts}>
          <NotebookPen aria-hidden /> Think aloud in Inner Thoughts
        </Button>
      )}
      <Link to="/pairs/$pairId" params={{ pairId: view.pairId }} className="button quiet">
        Back to messages
      </Link>
    </>
  );
}
