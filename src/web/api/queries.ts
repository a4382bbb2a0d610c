import { QueryClient, useMutation, useQuery } from "@tanstack/react-query";
import type { AnswerOf, RouteKey } from "../../protocol/routes.ts";
import { recall, remember } from "../device/memory.ts";
import { api, hasStatus, type Input, urlOf } from "./client.ts";

export const queryClient = new QueryClient({
  defaultOptions: {
    // Retrying, focus and reconnection are the business of live.ts.
    queries: { networkMode: "always", retry: false, staleTime: 2000, refetchOnWindowFocus: false },
    mutations: { networkMode: "always" },
  },
});

/** Fetches again everything that is on screen. */
export const refresh = () => queryClient.invalidateQueries();

/** The same, but leaves requests under way to finish. On a slow link, polling would otherwise cancel every one. */
export const poll = () => queryClient.invalidateQueries({}, { cancelRefetch: false });

interface Options {
  enabled?: boolean;
  /** Fetched once while it is on screen, whatever events come: for suggestions and other costly answers. */
  once?: boolean;
  /** Kept on this device, so that it shows at once and offline. */
  keep?: boolean;
}

const call = api as <Key extends RouteKey>(key: Key, input: unknown) => Promise<AnswerOf<Key>>;
const addressOf = (key: RouteKey, input: unknown) => urlOf(key, input ?? {});

/** Reads a GET route and keeps it live. */
export function useApi<Key extends RouteKey & `GET ${string}`>(key: Key, input: Input<Key>, options: Options = {}) {
  const { enabled = true, once, keep } = options;
  const address = addressOf(key, input);
  return useQuery<AnswerOf<Key>>({
    queryKey: [address],
    queryFn: async () => {
      const answer = await call(key, input);
      if (keep) remember(address, answer);
      return answer;
    },
    enabled,
    ...(once && { staleTime: "static", gcTime: 0 }),
    ...(keep && { initialData: () => recall<AnswerOf<Key>>(address), initialDataUpdatedAt: 0 }),
  });
}

/** Runs a change, and stays pending until the screen shows its result. `act` is the place to navigate or clear a draft. */
export function useAction<Result, Argument = void>(act: (argument: Argument) => Promise<Result>) {
  return useMutation({
    mutationFn: act,
    onSettled: (_, error) => (hasStatus(error, 0) ? undefined : refresh()),
  });
}
