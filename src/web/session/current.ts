import { createContext, use } from "react";
import type { Pair } from "../../protocol/pairs.ts";
import type { SessionView } from "../../protocol/session-view.ts";
import { ApiError } from "../api/client.ts";
import { useAction } from "../api/queries.ts";

/** A move that came too late, because the session had changed. */
export interface Missed {
  reason: string;
  words?: string;
}

export interface Current {
  view: SessionView;
  partner: Pair["partner"];
  /** The partner's name. */
  name: string;
  params: { id: string };
  missed: Missed | undefined;
  setMissed: (missed: Missed | undefined) => void;
  openInnerThoughts: () => void;
}

export const CurrentSession = createContext<Current | null>(null);

export function useSession(): Current {
  const current = use(CurrentSession);
  if (!current) throw new Error("This panel must sit inside a session");
  return current;
}

/** Changes the session. A refusal may take the panel away, so its reason and the person's `words` are kept outside it. */
export function useMove<Argument = void>(act: (argument: Argument) => Promise<unknown>, words?: string) {
  const { setMissed } = useSession();
  return useAction(async (argument: Argument) => {
    setMissed(undefined);
    try {
      await act(argument);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409)) throw error;
      setMissed({ reason: error.message, words });
    }
  });
}
