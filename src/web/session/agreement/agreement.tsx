import { CalendarCheck, FileDown } from "lucide-react";
import type { SessionView } from "../../../protocol/session-view.ts";
import { urlOf } from "../../api/client.ts";
import { dateOf, localTimeZone } from "../../ui/time.ts";
import { useSession } from "../current.ts";
import { SharedWords } from "../understanding/exchange.tsx";

export type Agreed = SessionView["agreements"][number];

const GOING = { well: "going well", mixed: "mixed", badly: "going badly" };
const WISH = { renew: "keep it", revise: "change it", end: "end it" };

export function Agreement({ agreement }: { agreement: Agreed }) {
  const { name } = useSession();
  const { text, agreedAt, checkInAt, endedAt, myCheckIn, partnerCheckIn } = agreement;
  return (
    <SharedWords label={`Agreed on ${dateOf(agreedAt)}`} text={text}>
      <div className="answer stack tight">
        <p className="row">
          <CalendarCheck aria-hidden />{" "}
          {endedAt ? `Stood until ${dateOf(endedAt)}` : `Check-in on ${dateOf(checkInAt)}`}
        </p>
        {myCheckIn && <p>{`You said it was ${GOING[myCheckIn.going]}, and chose to ${WISH[myCheckIn.wish]}.`}</p>}
        {partnerCheckIn && (
          <p>{`${name} said it was ${GOING[partnerCheckIn.going]}, and chose to ${WISH[partnerCheckIn.wish]}.`}</p>
        )}
      </div>
    </SharedWords>
  );
}

export function AgreementPdf() {
  const { view } = useSession();
  const request = { params: { id: view.id }, query: { timeZone: localTimeZone() } };
  return (
    <a className="button" href={urlOf("GET /api/app/sessions/{id}/agreement.pdf", request)} download>
      <FileDown aria-hidden /> Download as a PDF
    </a>
  );
}
