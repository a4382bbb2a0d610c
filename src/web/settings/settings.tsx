import { Link } from "@tanstack/react-router";
import { ChartColumn, ChevronRight, LifeBuoy, Lock, LogOut, UserRound, Users } from "lucide-react";
import { useState } from "react";
import { Notifications } from "../account/notifications.tsx";
import { signOut, useMe } from "../api/me.ts";
import { useAction } from "../api/queries.ts";
import { useOutbox } from "../outbox/outbox.ts";
import { Avatar } from "../ui/avatar.tsx";
import { Button } from "../ui/button.tsx";
import { Group } from "../ui/group.tsx";
import { HelpLines } from "../ui/help-lines.tsx";
import { Page } from "../ui/page.tsx";
import { ConfirmSheet, Sheet } from "../ui/sheet.tsx";
import { Notice } from "../ui/states.tsx";
import { ModelSwitch } from "./model-consent.tsx";
import { CoachPreferences, CountryPreference, ShieldSwitch } from "./preferences.tsx";

export function Settings() {
  const me = useMe();
  const [sheet, setSheet] = useState<"help" | "sign-out">();
  const close = () => setSheet(undefined);

  return (
    <Page title="Settings" back="/">
      <div className="stack loose">
        <div className="link-row">
          <Avatar name={me.name} />
          <p className="grow words">
            <strong>{me.name}</strong>
            <span className="small soft">
              {me.email}
              {me.isOperator && " · Host"}
            </span>
          </p>
        </div>
        <Group title="When you write">
          <CoachPreferences />
          <ModelSwitch />
        </Group>
        <Group title="When you read">
          <ShieldSwitch />
          <Notifications />
        </Group>
        <Group title="Safety and privacy">
          <CountryPreference />
          <button type="button" className="link-row" onClick={() => setSheet("help")}>
            <LifeBuoy aria-hidden /> <span className="grow">Help lines</span> <ChevronRight aria-hidden />
          </button>
          <Link to="/account" className="link-row">
            <UserRound aria-hidden /> <span className="grow">Your account and data</span> <ChevronRight aria-hidden />
          </Link>
          <Link to="/privacy" className="link-row">
            <Lock aria-hidden /> <span className="grow">Who can see what</span> <ChevronRight aria-hidden />
          </Link>
        </Group>
        {me.isOperator && (
          <Group title="Hosting">
            <Link to="/operator/people" className="link-row">
              <Users aria-hidden /> <span className="grow">People and invitations</span> <ChevronRight aria-hidden />
            </Link>
            <Link to="/operator/review" className="link-row">
              <ChartColumn aria-hidden /> <span className="grow">Weekly review</span> <ChevronRight aria-hidden />
            </Link>
          </Group>
        )}
        <Button onPress={() => setSheet("sign-out")}>
          <LogOut aria-hidden /> Sign out
        </Button>
      </div>
      {sheet === "help" && (
        <Sheet title="Help lines" onClose={close}>
          <HelpLines kinds={["crisis", "abuse", "behaviour"]} />
        </Sheet>
      )}
      {sheet === "sign-out" && <SignOut onClose={close} />}
    </Page>
  );
}

function SignOut({ onClose }: { onClose: () => void }) {
  const unsent = useOutbox().filter((entry) => entry.sentAs === undefined).length;
  const action = useAction(() => signOut());
  return (
    <ConfirmSheet title="Sign out?" confirm="Sign out and clear this device" action={action} onClose={onClose}>
      <p>This erases your drafts and this device’s own copy of your messages. What you sent stays on the server.</p>
      {unsent > 0 && (
        <Notice care>
          {unsent === 1 ? "A message has" : `${unsent} messages have`} not been sent yet, and would be lost.
        </Notice>
      )}
    </ConfirmSheet>
  );
}
