import { forgetEverything, recall, remember } from "./memory.ts";

export const DATABASE = "halfway";

/** Erases drafts, the outbox and the copies of threads. */
export async function clearDevice(): Promise<void> {
  forgetEverything();
  await new Promise<unknown>((done) => {
    const request = indexedDB.deleteDatabase(DATABASE);
    request.onsuccess = request.onerror = request.onblocked = done;
  }).catch(() => undefined);
}

/** A device holds one person's words at a time. Says whether someone else's had to be cleared. */
export async function claimDevice(userId: string): Promise<boolean> {
  const owner = recall<string>("owner");
  const changesHands = owner !== undefined && owner !== userId;
  if (changesHands) await clearDevice();
  remember("owner", userId);
  return changesHands;
}
