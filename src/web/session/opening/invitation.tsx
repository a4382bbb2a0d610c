import { Send } from "lucide-react";
import { api } from "../../api/client.ts";
import { useMe } from "../../api/me.ts";
import { Button } from "../../ui/button.tsx";
import { Problem } from "../../ui/states.tsx";
import { Words } from "../../ui/words.tsx";
import { useMove, useSession } from "../current.ts";
import { Frame } from "../frame/frame.tsx";
import { Lead } from "../frame/parts.tsx";

export function Invitation() {
  const { view, name, params } = useSession();
  const me = useMe();
  const invite = useMove(() => api("POST /api/v1/sessions/{id}/invitation", { params }));
  return (
    <Frame
      footer={
        <>
          <Problem error={invite.error} />
          <Button look="primary" isPending={invite.isPending} onPress={() => invite.mutate()}>
            Send the invitation
          </Button>
        </>
      }
    >
      <Lead icon={Send} title={`Invite ${name}`}>
        <p className="soft">This is all that {name} will see.</p>
      </Lead>
      <div className="card shared stack tight">
        <p>{me.name} would like to work through something with you</p>
        <div className="topic">
          <Words>{view.topic}</Words>
        </div>
      </div>
      <p className="soft">
        You can start on your side straight away. If {name} doesn’t answer within a week, the session closes.
      </p>
    </Frame>
  );
}
