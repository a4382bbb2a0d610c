import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { embed, startEncoder, stopEncoder } from "../../src/coach/builtin/encoder/index.ts";
import { readPin } from "../../src/coach/builtin/encoder/weights.ts";
import { inPackage } from "../../src/package-root.ts";

/** The encoder's vector for each text, kept in .cache/ because encoding is the slow part of training. */
export async function vectorsFor(texts: string[]): Promise<Map<string, Float32Array>> {
  const file = inPackage(`.cache/empathy-${readPin().revision}.bin`);
  const vectors: Map<string, Float32Array> = existsSync(file) ? deserialize(readFileSync(file)) : new Map();
  const missing = [...new Set(texts)].filter((text) => !vectors.has(text));
  if (missing.length === 0) return vectors;

  const { reason } = await startEncoder();
  const fresh = await embed(missing);
  await stopEncoder();
  if (!fresh) throw new Error(`Training needs the encoder: ${reason ?? "it is switched off"}`);
  for (const [at, vector] of fresh.entries()) vectors.set(missing[at] ?? "", vector.slice());
  mkdirSync(inPackage(".cache"), { recursive: true });
  writeFileSync(file, serialize(vectors));
  return vectors;
}
