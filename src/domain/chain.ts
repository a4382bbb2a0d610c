import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Instant } from "./instant.ts";

export const CHAIN_VERSION = 1;
export const CHAIN_START = "0".repeat(64);

export interface Link {
  pairId: string;
  number: number;
  senderId: string;
  sentAt: Instant;
  text: string;
}

/** Exports already in people's hands depend on these exact bytes. A change needs a new version. */
export function linkHash(previousHash: string, { pairId, number, senderId, sentAt, text }: Link): string {
  const fields = [CHAIN_VERSION, previousHash, pairId, number, senderId, sentAt, text];
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(fields))));
}
