import { createHash, randomUUID } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { z } from "zod";
import { Refusal } from "../../domain/refusal.ts";

// A backup is gzipped JSON Lines: a header, batches of rows, and the SHA-256 of the lines before it.

const Header = z.object({ halfwayBackup: z.literal(1), format: z.int().min(1), createdAt: z.string() });
const Batch = z.object({ table: z.string(), rows: z.array(z.record(z.string(), z.unknown())) });
const Seal = z.object({ sha256: z.string() });
const Line = z.union([Batch, Header, Seal]);

export type Entry = z.infer<typeof Header> | z.infer<typeof Batch>;

/** Written aside and moved into place, so that the name only ever holds a whole backup. */
export async function writeBackupFile(path: string, entries: AsyncIterable<Entry>): Promise<void> {
  async function* lines() {
    const hash = createHash("sha256");
    for await (const entry of entries) {
      const line = lineOf(entry);
      hash.update(line);
      yield line;
    }
    yield lineOf({ sha256: hash.digest("hex") });
  }
  const unfinished = `${path}.${randomUUID()}.unfinished`;
  try {
    await pipeline(lines, createGzip(), createWriteStream(unfinished, { mode: 0o600, flush: true }));
    await rename(unfinished, path);
  } catch (error) {
    await rm(unfinished, { force: true });
    if (!(error instanceof Error && "syscall" in error && "code" in error)) throw error;
    throw new Refusal("bad-input", `${path} could not be written (${error.code}).`);
  }
}

/** Some line readers break at these two separators, which JSON leaves as they are. */
function lineOf(value: object): string {
  return `${JSON.stringify(value).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`;
}

/** Throws at the end if the file is not whole, so read it all before trusting any of it. */
export async function* readBackupFile(path: string): AsyncGenerator<Entry> {
  const hash = createHash("sha256");
  const input = createGunzip();
  createReadStream(path)
    .on("error", (error) => input.destroy(error))
    .pipe(input);
  let isSealed = false;
  try {
    for await (const text of createInterface({ input })) {
      const line = Line.parse(JSON.parse(text));
      isSealed = "sha256" in line && line.sha256 === hash.copy().digest("hex");
      hash.update(`${text}\n`);
      if (!("sha256" in line)) yield line;
    }
  } catch (error) {
    if (error instanceof Error && "syscall" in error && "code" in error)
      throw new Refusal("bad-input", `${path} could not be read (${error.code}).`);
    isSealed = false;
  }
  if (!isSealed) throw new Refusal("bad-input", `${path} is damaged, or is not a Halfway backup.`);
}

/** Reads the whole file, and gives its header. */
export async function checkBackupFile(path: string): Promise<z.infer<typeof Header>> {
  let first: Entry | undefined;
  for await (const entry of readBackupFile(path)) first ??= entry;
  if (!first || "table" in first) throw new Refusal("bad-input", `${path} is not a Halfway backup.`);
  return first;
}
