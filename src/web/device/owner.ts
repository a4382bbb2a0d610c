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

/** A device holds one person's words at a time. */
export async function claimDevice(userId: string): Promise<void> {
  const owner = recall<string>("owner");
  if (owner !== undefined && owner !== userId) await clearDevice();
  remember("owner", userId);
}
