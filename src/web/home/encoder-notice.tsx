import { Download } from "lucide-react";
import { useMe } from "../api/me.ts";
import { Notice } from "../ui/states.tsx";

/** Tells the operator, and nobody else, when the coach is running without its text model. */
export function EncoderNotice() {
  const { encoder } = useMe();
  if (encoder?.state === "downloading") {
    const share = encoder.progress === undefined ? "" : ` (${Math.round(encoder.progress * 100)}%)`;
    return (
      <Notice icon={Download}>
        Halfway is downloading the coach’s text model{share}. Everything works meanwhile, with a simpler coach.
      </Notice>
    );
  }
  if (encoder?.state !== "unavailable") return null;
  return (
    <Notice care>
      <p>
        The coach’s text model isn’t available, so a simpler coach is checking messages and will miss more. On the
        server, <code>halfway doctor</code> says what to do.
      </p>
      {encoder.reason && <p className="small words">{encoder.reason}</p>}
    </Notice>
  );
}
