import { refresh } from "../api/queries.ts";
import { recall, remember, useRemembered } from "../device/memory.ts";
import { isBlank } from "../ui/composer.tsx";
import { useSession } from "./current.ts";

// All that is typed in a session and not yet sent lives under one key on the device, so that erasing takes all of it.
type Boxes<Value> = Record<string, Value | undefined>;
const keyOf = (sessionId: string) => `typed:${sessionId}`;

export const forgetTyped = (sessionId: string) => remember(keyOf(sessionId), undefined);

/** Like state, but it survives a reload. The third item reads the newest value, for use after an `await`. */
export function useTyped<Value>(box: string) {
  const key = keyOf(useSession().view.id);
  const [boxes] = useRemembered<Boxes<Value>>(key);
  const set = (value: Value | undefined) => remember(key, { ...recall<Boxes<Value>>(key), [box]: value });
  const newest = () => recall<Boxes<Value>>(key)?.[box];
  return [boxes?.[box], set, newest] as const;
}

/** An edit of words that the server holds and the guide may rewrite. Call `keep` first, so that it starts from the edit. */
export function useEdit(box: string, saved: string | null, save: (text: string) => Promise<unknown>) {
  const [typed, setText, newest] = useTyped<string>(box);

  async function keep() {
    const text = newest();
    if (text === undefined) return;
    if (!isBlank(text)) await save(text).then(refresh);
    if (newest() === text) setText(undefined);
  }

  return { text: typed ?? saved ?? "", setText, keep };
}
export type Edit = ReturnType<typeof useEdit>;
