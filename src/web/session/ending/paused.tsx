import { Pause } from "lucide-react";
import { api } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { Problem } from "../../ui/states.tsx";
import { useMove, useSession } from "../current.ts";
import { Frame } from "../frame/frame.tsx";
import { Meanwhile } from "../frame/meanwhile.tsx";
import { Lead } from "../frame/parts.tsx";

export function Paused() {
  const { view, name, params } = useSession();
  const resume = useMove(() => api("POST /api/app/sessions/{id}/resume", { params }));
  return (
    <Frame
      footer={
        <>
          <Problem error={resume.error} />
          {view.pausedByMe && (
            <Button look="primary" isPending={resume.isPending} onPress={() => resume.mutate()}>
              Resume the session
            </Button>
          )}
          <Meanwhile />
        </>
      }
    >
      <Lead icon={Pause} title={`${view.pausedByMe ? "You" : name} paused this session`}>
        <p className="soft">
          {view.pausedByMe
            ? "Take the time that you need. Everything stays as it is, and only you can resume."
            : `Everything stays as it is until ${name} resumes. If you’d rather not wait, you can close it under Options.`}
        </p>
        <p className="soft">A session that is left for a month closes by itself.</p>
      </Lead>
    </Frame>
  );
}
