import { Link } from "@tanstack/react-router";
import type { Pair } from "../../protocol/pairs.ts";
import { api } from "../api/client.ts";
import { useAction } from "../api/queries.ts";
import { PrivateNotice } from "../ui/audience.tsx";
import { Button } from "../ui/button.tsx";
import { Problem } from "../ui/states.tsx";

const TOPICS: Record<NonNullable<Pair["suggestedSubject"]>, string> = {
  handovers: "Handovers",
  schedule: "The schedule",
  money: "Money",
  school: "School",
  health: "Health",
  "house-rules": "House rules",
  family: "Family",
};

/** Offers a guided session, privately, on a subject that keeps needing the coach. */
export function SessionOffer({ pair }: { pair: Pair }) {
  const dismiss = useAction(() =>
    api("POST /api/app/pairs/{id}/suggested-subject/dismiss", { params: { id: pair.id } }),
  );
  if (!pair.suggestedSubject) return null;
  const topic = TOPICS[pair.suggestedSubject];

  return (
    <section className="card private stack tight small" aria-label="A suggestion">
      <p>
        It seems hard to write about <strong>{topic.toLowerCase()}</strong>. A guided session could help you both get to
        the bottom of it.
      </p>
      <PrivateNotice partner={pair.partner} />
      <Problem error={dismiss.error} />
      <div className="row">
        <Link
          to="/pairs/$pairId/sessions"
          params={{ pairId: pair.id }}
          search={{ topic }}
          className="button primary small"
        >
          Try a session
        </Link>
        <Button look="quiet" small isPending={dismiss.isPending} onPress={() => dismiss.mutate()}>
          Not now
        </Button>
      </div>
    </section>
  );
}
