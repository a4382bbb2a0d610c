import { UserPlus } from "lucide-react";
import { useState } from "react";
import type { Account } from "../../../protocol/operator.ts";
import { api } from "../../api/client.ts";
import { useMe } from "../../api/me.ts";
import { useAction, useApi } from "../../api/queries.ts";
import { NotFound } from "../../shell/dead-ends.tsx";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Group } from "../../ui/group.tsx";
import { Page } from "../../ui/page.tsx";
import { ConfirmSheet, Sheet } from "../../ui/sheet.tsx";
import { Loaded, Problem } from "../../ui/states.tsx";
import { dateAndTimeOf, dateOf } from "../../ui/time.ts";

const STATUS = { invited: "Waiting for the second person", active: "Active", ended: "Ended" };

export function People() {
  const [page, setPage] = useState(0);
  const { isOperator } = useMe();
  const people = useApi("GET /api/app/operator/people", { query: { page } }, { enabled: isOperator });
  if (!isOperator) return <NotFound />;
  return (
    <Page title="People and invitations" back="/settings">
      <div className="stack loose">
        <InviteFamily />
        <Loaded query={people}>
          {({ pairs, unpaired, hasMore }) => (
            <>
              {pairs.map(({ id, status, lastActivityAt, people: both }) => (
                <Group key={id} title={`${STATUS[status]} · ${dateOf(lastActivityAt)}`}>
                  {both.map((account) => (
                    <AccountRow key={account.id} account={account} />
                  ))}
                </Group>
              ))}
              {unpaired.length > 0 && (
                <Group title="Not in a pair">
                  {unpaired.map((account) => (
                    <AccountRow key={account.id} account={account} />
                  ))}
                </Group>
              )}
              {page > 0 && <Button onPress={() => setPage(page - 1)}>Newer</Button>}
              {hasMore && <Button onPress={() => setPage(page + 1)}>Older</Button>}
            </>
          )}
        </Loaded>
        <p className="small soft">Each date is a pair’s last message. This page never shows anyone’s words.</p>
      </div>
    </Page>
  );
}

function InviteFamily() {
  const { publicUrl } = useMe();
  const invite = useAction(() => api("POST /api/app/operator/invitations"));
  const link = invite.data && new URL(`/join/${invite.data.token}`, publicUrl ?? location.origin).href;
  return (
    <div className="stack tight">
      <Button look="primary" isPending={invite.isPending} onPress={() => invite.mutate()}>
        <UserPlus aria-hidden /> Invite a family
      </Button>
      <Problem error={invite.error} />
      {invite.data && link && (
        <Sheet title="Invite a family" onClose={invite.reset}>
          <p>
            Give this link to one of the two. They sign up, then invite the other. You are not part of their
            conversation.
          </p>
          <code className="exact">{link}</code>
          <CopyButton look="primary" text={link} label="Copy the link" />
          <p className="small soft">
            It works once, until {dateAndTimeOf(invite.data.expiresAt)}.
            {!publicUrl && " It opens only on this computer until you set HALFWAY_URL."}
          </p>
        </Sheet>
      )}
    </div>
  );
}

function AccountRow({ account: { id, name, isSuspended, maySuspend } }: { account: Account }) {
  const [isAsking, setAsking] = useState(false);
  const toggle = useAction(async () => {
    await api("POST /api/app/operator/accounts/{accountId}/suspension", {
      params: { accountId: id },
      body: { isSuspended: !isSuspended },
    });
    setAsking(false);
  });
  const verb = isSuspended ? "Restore" : "Suspend";
  return (
    <div className="link-row">
      <p className="grow">
        <bdi>{name}</bdi> {isSuspended && <span className="small soft">Suspended</span>}
      </p>
      {maySuspend && (
        <Button small aria-label={`${verb} ${name}`} onPress={() => setAsking(true)}>
          {verb}
        </Button>
      )}
      {isAsking && (
        <ConfirmSheet title={`${verb} this account?`} confirm={verb} action={toggle} onClose={() => setAsking(false)}>
          <p>
            <bdi>{name}</bdi> will {isSuspended ? "be able to use Halfway again" : "be shut out until you restore them"}
            . Nothing is deleted.
          </p>
        </ConfirmSheet>
      )}
    </div>
  );
}
