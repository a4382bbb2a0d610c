import { useCanGoBack, useRouter } from "@tanstack/react-router";
import { useServer } from "../api/me.ts";
import { Trust } from "../entry/trust.tsx";
import { Page } from "../ui/page.tsx";
import { Loaded } from "../ui/states.tsx";

const SECTIONS = {
  "What the other person sees": [
    "The messages you send, when you sent them, and when theirs reached you and were on your screen. In a guided session, your topic and whatever you share by pressing a button under those exact words.",
    "They can’t tell that a message was coached, that you muted them or that your shield is on.",
  ],
  "Your drafts": [
    "When the coach holds a draft, it stays on the server until you decide, and then its words are erased. “Check a message” stores nothing.",
    "There are two exceptions, each kept for 30 days for review: a draft that you report with “Not what I meant”, and suggestions that failed Halfway’s own checks. You can turn the second off in Settings.",
  ],
  "Your private chats": [
    "In a guided session Halfway compares what you said in private with what the other person thinks you feel. If they missed something, it asks you whether to share it. Nothing is shared unless you say so, though they may be able to tell that you were asked.",
    "You can erase a session’s private chats, or delete your account and everything private with it.",
  ],
  "What the host can do": [
    "Halfway is not end-to-end encrypted. Whoever runs the server can read its database and change its code. If that is the other person and you don’t trust them, write nothing here that you wouldn’t say to them, or ask someone neutral to host it.",
    "This device keeps its own copy of your messages, and warns you if the server’s history stops matching it.",
  ],
  "On this device": [
    "Your messages, drafts and anything waiting to be sent are kept in this browser, so that Halfway works offline. Signing out erases them. There are no trackers and no adverts.",
  ],
};

export function Privacy() {
  const { history } = useRouter();
  const server = useServer();
  const canGoBack = useCanGoBack();
  return (
    <Page title="Who can see what" back={canGoBack ? () => history.back() : "/"}>
      <div className="stack loose">
        <Loaded query={server}>{({ hosting }) => <Trust hosting={hosting} />}</Loaded>
        {Object.entries(SECTIONS).map(([title, paragraphs]) => (
          <section key={title} className="stack tight">
            <h2>{title}</h2>
            {paragraphs.map((text) => (
              <p key={text}>{text}</p>
            ))}
          </section>
        ))}
        {server.data && (
          <section className="stack tight">
            <h2>Backups</h2>
            <p>
              Words that you erase can stay in this server’s automatic backups for up to{" "}
              {server.data.hosting.backupDays} days, and in any copy that the host made for as long as they keep it.
              Held drafts are never backed up.
            </p>
          </section>
        )}
      </div>
    </Page>
  );
}
