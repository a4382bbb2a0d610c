import { useRouter } from "@tanstack/react-router";
import { useEffect } from "react";
import type { Pair } from "../../protocol/pairs.ts";
import type { Cover } from "../../protocol/record-format.ts";
import { useMe } from "../api/me.ts";
import { recall, remember, useRemembered } from "../device/memory.ts";

const COPIES = "copies";

/** Who a copy is between, kept apart from the sign-in because it must outlast one that the server ends. */
type Copies = Record<string, Record<"me" | "partner", Cover["people"][number]>>;

export const recallCopies = () => recall<Copies>(COPIES) ?? {};
export const useCopies = () => useRemembered<Copies>(COPIES)[0] ?? {};

/** Gets ready, while the server is still there, all that saving this thread's copy will need without it. */
export function useSaveableCopy({ id: pairId, partner: other }: Pair) {
  const { id, name } = useMe();
  const router = useRouter();
  useEffect(() => {
    if (!other) return;
    remember(COPIES, {
      ...recallCopies(),
      [pairId]: { me: { id, name }, partner: { id: other.id, name: other.name } },
    });
  }, [pairId, other, id, name]);
  useEffect(() => {
    // On plain http there is no service worker to serve the screen later.
    router.preloadRoute({ to: "/pairs/$pairId/record", params: { pairId } }).catch(() => undefined);
  }, [router, pairId]);
}
