import { Link } from "@tanstack/react-router";
import { ChevronRight, Handshake } from "lucide-react";
import { useSessions } from "../api/pairs.ts";

/** The newest agreement that still stands. Any others are a tap away, under Sessions. */
export function StandingAgreement({ pairId }: { pairId: string }) {
  const standing = (useSessions(pairId).data?.sessions ?? [])
    .flatMap(({ id, agreements }) => agreements.map((agreement) => ({ ...agreement, sessionId: id })))
    .filter(({ endedAt }) => !endedAt)
    .toSorted((a, b) => b.agreedAt.localeCompare(a.agreedAt));
  const [newest] = standing;
  if (!newest) return null;

  return (
    <Link to="/sessions/$sessionId" params={{ sessionId: newest.sessionId }} className="pinned link-row">
      <Handshake aria-hidden />
      <span className="grow">
        <strong>{newest.checkInOpen && !newest.myCheckIn ? "Time to check in:" : "You both agreed:"}</strong>{" "}
        <bdi>{newest.text}</bdi>
      </span>
      {standing.length > 1 && <span className="soft">+{standing.length - 1} more</span>}
      <ChevronRight aria-hidden />
    </Link>
  );
}
