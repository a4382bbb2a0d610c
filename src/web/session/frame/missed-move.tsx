import { CircleAlert } from "lucide-react";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Notice } from "../../ui/states.tsx";
import { useSession } from "../current.ts";

export function MissedMove() {
  const { missed, setMissed } = useSession();
  if (!missed) return null;
  return (
    <Notice icon={CircleAlert} care role="alert">
      <p>{missed.reason}</p>
      {missed.words && (
        <p className="words">
          <strong>Not sent:</strong> <bdi>{missed.words}</bdi>
        </p>
      )}
      <div className="row">
        {missed.words && <CopyButton small text={missed.words} />}
        <Button look="quiet" small onPress={() => setMissed(undefined)}>
          Dismiss
        </Button>
      </div>
    </Notice>
  );
}
