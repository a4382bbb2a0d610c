import type { Context } from "hono";
import type { z } from "zod";
import { Refusal } from "../../domain/refusal.ts";
import { explain } from "../../protocol/fields.ts";

export function parse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new Refusal("bad-input", explain(parsed.error));
  return parsed.data;
}

export async function readJson(http: Context): Promise<unknown> {
  const bytes = await http.req.arrayBuffer();
  if (bytes.byteLength === 0) return {};
  try {
    // Strictly, or bytes that are not UTF-8 would be quietly stored as something else.
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new Refusal("bad-input", "The body is not valid JSON in UTF-8.");
  }
}
