import { LIMITS } from "../../../protocol/limits.ts";
import { api } from "../../api/client.ts";
import { refresh } from "../../api/queries.ts";
import { Button } from "../../ui/button.tsx";
import { isBlank } from "../../ui/composer.tsx";
import { TextArea } from "../../ui/fields.tsx";
import { Problem } from "../../ui/states.tsx";
import { useMove, useSession } from "../current.ts";
import { type Closable, Drawer } from "../frame/sheets.tsx";
import type { Edit } from "../typed.ts";

export function StatementDrawer({ draft, onClose }: Closable & { draft: Edit }) {
  const { view, name, params } = useSession();
  const { mine } = view.empathy;
  const { text } = draft;
  const isUnchanged = text.trim() === mine?.content.trim();
  const mustChange = isUnchanged && mine?.status === "NEEDS_WORK";

  const share = useMove(async () => {
    await (mine
      ? api("POST /api/v1/sessions/{id}/empathy/resubmit", {
          params,
          body: { newContent: text, revision: mine.revision },
        })
      : api("POST /api/v1/sessions/{id}/empathy/share", { params, body: { content: text } }));
    await refresh();
    draft.setText(undefined);
    onClose();
  }, text);

  function close() {
    // If this fails the edit is still on the device, and is sent again before the next chat message.
    draft.keep().catch(() => undefined);
    onClose();
  }

  return (
    <Drawer title="Your understanding" isPrivate onClose={close}>
      <TextArea
        label={`What you think it is like for ${name}`}
        placeholder="I think you might feel…"
        hint={
          mustChange
            ? "Change something before you share it again."
            : `If you share it, ${name} will read exactly these words and say whether they fit.`
        }
        rows={6}
        maxLength={LIMITS.text}
        value={text}
        onChange={draft.setText}
      />
      <Problem error={share.error} />
      <div className="stack tight">
        <div className="sharing stack">
          <Button
            look="primary"
            isDisabled={isBlank(text) || mustChange}
            isPending={share.isPending}
            onPress={() => share.mutate()}
          >
            {isUnchanged && !mustChange ? `Share it unchanged with ${name}` : `Share with ${name}`}
          </Button>
        </div>
        <Button look="quiet" onPress={close}>
          Keep working on it
        </Button>
      </div>
    </Drawer>
  );
}
