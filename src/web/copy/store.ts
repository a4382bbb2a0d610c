import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { ThreadMessage } from "../../protocol/messages.ts";
import { DATABASE } from "../device/owner.ts";

/** How far this device has checked a pair's chain. */
export interface Ledger {
  /** Messages 1 to `number` are all here, and chain to `hash`. */
  checked: { number: number; hash: string };
  /** The first message found to differ on the server, or to be missing from it. */
  changedAt?: number;
}

interface Schema extends DBSchema {
  messages: { key: [pairId: string, number: number]; value: ThreadMessage };
  ledgers: { key: string; value: Ledger };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

export function openStore() {
  opening ??= openDB<Schema>(DATABASE, 1, {
    upgrade(store) {
      store.createObjectStore("messages");
      store.createObjectStore("ledgers");
    },
    // Signing out, in any tab, deletes the database.
    blocking(_, __, event) {
      (event.target as IDBDatabase).close();
      opening = undefined;
    },
    terminated() {
      opening = undefined;
    },
  });
  return opening;
}

export const between = (pairId: string, first: number, last: number) =>
  IDBKeyRange.bound([pairId, first], [pairId, last]);

export async function lastKept(pairId: string): Promise<number> {
  const { store } = (await openStore()).transaction("messages");
  const cursor = await store.openKeyCursor(between(pairId, 0, Infinity), "prev");
  return cursor?.key[1] ?? 0;
}

export async function keptMessages(pairId: string, first: number, last: number): Promise<ThreadMessage[]> {
  return first > last ? [] : (await openStore()).getAll("messages", between(pairId, first, last));
}

export const ledgerOf = async (pairId: string) => (await openStore()).get("ledgers", pairId);

/** This device's own copy of a thread, from the first message to the last that it has checked. Needs no server. */
export async function readCopy(pairId: string): Promise<ThreadMessage[]> {
  return keptMessages(pairId, 1, (await ledgerOf(pairId))?.checked.number ?? 0);
}
