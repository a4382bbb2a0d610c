import { useMemo, useSyncExternalStore } from "react";

// Small things that must outlive a reload. localStorage writes at once, so closing the tab cannot lose them.

const PREFIX = "halfway:";
/** Holds whatever localStorage refused, because it is full or turned off. */
const overflow = new Map<string, string | null>();
const watchers = new Set<() => void>();

function read(key: string): string | null {
  if (overflow.has(key)) return overflow.get(key) ?? null;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function parse<Value>(json: string | null): Value | undefined {
  try {
    return json === null ? undefined : JSON.parse(json);
  } catch {
    return undefined;
  }
}

export const recall = <Value>(key: string) => parse<Value>(read(key));

/** Remembering `undefined` forgets. */
export function remember(key: string, value: unknown) {
  const json = value === undefined ? null : JSON.stringify(value);
  if (json === read(key)) return;
  try {
    if (json === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, json);
    overflow.delete(key);
  } catch {
    overflow.set(key, json);
  }
  for (const tell of watchers) tell();
}

export function forgetEverything() {
  overflow.clear();
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  } catch {
    // With storage turned off there is nothing to forget.
  }
}

function watch(tell: () => void) {
  watchers.add(tell);
  window.addEventListener("storage", tell);
  return () => {
    watchers.delete(tell);
    window.removeEventListener("storage", tell);
  };
}

/** Like state, but shared by every tab and kept until the person signs out. */
export function useRemembered<Value>(key: string) {
  const json = useSyncExternalStore(watch, () => read(key));
  const value = useMemo(() => parse<Value>(json), [json]);
  return [value, (next: Value | undefined) => remember(key, next)] as const;
}

/** The words in a box, which survive a reload. */
export function useDraft(key: string) {
  const [text, setText] = useRemembered<string>(`draft:${key}`);
  return [text ?? "", (next: string) => setText(next || undefined)] as const;
}
