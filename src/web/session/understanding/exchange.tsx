import { Check, CheckCheck, Users } from "lucide-react";
import type { ReactNode, Ref } from "react";
import type { Statement } from "../../../protocol/session-view.ts";
import { api } from "../../api/client.ts";
import { refresh } from "../../api/queries.ts";
import { useSeen } from "../../ui/on-screen.ts";
import { Words } from "../../ui/words.tsx";
import { useSession } from "../current.ts";

interface Props {
  label: string;
  text: string;
  ref?: Ref<HTMLDivElement>;
  children?: ReactNode;
}

/** Words that one of the two chose to give to the other. */
export function SharedWords({ label, text, ref, children }: Props) {
  return (
    <div ref={ref} className="card shared stack tight">
      <p className="audience">
        <Users aria-hidden /> <strong>{label}</strong>
      </p>
      <Words>{text}</Words>
      {children}
    </div>
  );
}

/** "Sent" covers every state before delivery, so that it says nothing of what is holding the words up. */
function Delivery({ status }: { status: Statement["deliveryStatus"] }) {
  return (
    <p className="delivery soft">
      {status === "PENDING" ? <Check aria-hidden /> : <CheckCheck aria-hidden />}
      {{ PENDING: "Sent", DELIVERED: "Delivered", SEEN: "Seen" }[status]}
    </p>
  );
}

const SAID = { accurate: "it fits", partially_accurate: "it partly fits", inaccurate: "it doesn’t fit yet" };

function Answer({ statement, by }: { statement: Statement; by: string }) {
  const { rating, feedback, stillDiffer, notAnalysed } = statement;
  return (
    <>
      {notAnalysed && <p className="small soft">Halfway couldn’t compare the two accounts this time.</p>}
      {(rating || stillDiffer) && (
        <div className="answer">
          <strong>{stillDiffer ? "You still differ on this." : rating && `${by} said ${SAID[rating]}.`}</strong>
          {feedback && <Words>{feedback}</Words>}
        </div>
      )}
    </>
  );
}

export function MyStatement() {
  const { view, name } = useSession();
  const { mine } = view.empathy;
  if (!mine) return null;
  return (
    <SharedWords label={`What you wrote to ${name}`} text={mine.content}>
      {!mine.rating && !mine.stillDiffer && <Delivery status={mine.deliveryStatus} />}
      <Answer statement={mine} by={name} />
    </SharedWords>
  );
}

/** A lost mark only leaves the words at "Delivered" until they are next on screen. */
const mark = (request: Promise<unknown>) => void request.then(refresh, () => undefined);

export function PartnerStatement() {
  const { view, name, params } = useSession();
  const { partner } = view.empathy;
  const ref = useSeen<HTMLDivElement>(partner !== null && partner.deliveryStatus !== "SEEN", () => {
    if (partner)
      mark(api("POST /api/app/sessions/{id}/seen-statement", { params, body: { revision: partner.revision } }));
  });
  if (!partner) return null;
  return (
    <SharedWords ref={ref} label={`What ${name} wrote to you`} text={partner.content}>
      <Answer statement={partner} by="You" />
    </SharedWords>
  );
}

export function ContextReceived() {
  const { view, name, params } = useSession();
  const received = view.empathy.contextReceived;
  const newest = received.at(-1);
  const ref = useSeen<HTMLDivElement>(newest !== undefined && newest.deliveryStatus !== "SEEN", () =>
    mark(api("POST /api/app/sessions/{id}/seen-context", { params })),
  );
  return received.map((context) => (
    <SharedWords
      key={context.sharedAt}
      ref={context === newest ? ref : undefined}
      label={`${name} wanted you to know`}
      text={context.content}
    />
  ));
}

export function ContextSent() {
  const { view, name } = useSession();
  return view.empathy.contextSent.map(({ sharedAt, content, deliveryStatus }) => (
    <SharedWords key={sharedAt} label={`You wanted ${name} to know`} text={content}>
      <Delivery status={deliveryStatus} />
    </SharedWords>
  ));
}

/** All that has passed between the two in Stage 2. */
export function Exchange() {
  return (
    <>
      <MyStatement />
      <ContextReceived />
      <PartnerStatement />
      <ContextSent />
    </>
  );
}
