import { useSyncExternalStore } from "react";

let reachable = true;
const watchers = new Set<() => void>();

/** Judged by what requests do, since a phone can have signal and still not reach a server at home. */
export function setReachable(now: boolean) {
  if (now === reachable) return;
  reachable = now;
  for (const tell of watchers) tell();
}

function watch(tell: () => void) {
  watchers.add(tell);
  return () => watchers.delete(tell);
}

export function useReachable(): boolean {
  return useSyncExternalStore(watch, () => reachable);
}
