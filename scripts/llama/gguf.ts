import { open } from "node:fs/promises";

export type Value =
  | { count: number }
  | { real: number }
  | { flag: boolean }
  | { text: string }
  | { texts: string[] }
  | { integers: number[] };

export interface Tensor {
  name: string;
  /** Rows first, as PyTorch gives it. */
  shape: number[];
  type: keyof typeof TENSOR_TYPES;
  read(): Promise<Buffer>;
}

const TENSOR_TYPES = { f32: { id: 0, bytes: 4 }, bf16: { id: 30, bytes: 2 } };
const VALUE_TYPES = { u32: 4, i32: 5, f32: 6, bool: 7, string: 8, array: 9 };
const VERSION = 3;
const ALIGNMENT = 32;

const u32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const u64 = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const string = (text: string) => Buffer.concat([u64(Buffer.byteLength(text)), Buffer.from(text)]);
const padding = (length: number) => (ALIGNMENT - (length % ALIGNMENT)) % ALIGNMENT;
const list = (type: number, items: Buffer[]) =>
  Buffer.concat([u32(VALUE_TYPES.array), u32(type), u64(items.length), Buffer.concat(items)]);

function encode(value: Value): Buffer {
  if ("count" in value) return Buffer.concat([u32(VALUE_TYPES.u32), u32(value.count)]);
  if ("real" in value) return Buffer.concat([u32(VALUE_TYPES.f32), Buffer.from(Float32Array.of(value.real).buffer)]);
  if ("flag" in value) return Buffer.concat([u32(VALUE_TYPES.bool), Buffer.of(Number(value.flag))]);
  if ("text" in value) return Buffer.concat([u32(VALUE_TYPES.string), string(value.text)]);
  if ("texts" in value) return list(VALUE_TYPES.string, value.texts.map(string));
  return list(VALUE_TYPES.i32, value.integers.map(u32));
}

/** Writes llama.cpp's file format, holding one tensor in memory at a time. */
export async function writeGguf(path: string, metadata: Record<string, Value>, tensors: Tensor[]): Promise<void> {
  const entries = Object.entries(metadata);
  const header: Buffer[] = [Buffer.from("GGUF"), u32(VERSION), u64(tensors.length), u64(entries.length)];
  for (const [key, value] of entries) header.push(string(key), encode(value));
  let offset = 0;
  for (const { name, shape, type } of tensors) {
    const { id, bytes } = TENSOR_TYPES[type];
    header.push(string(name), u32(shape.length), ...shape.toReversed().map(u64), u32(id), u64(offset));
    const size = shape.reduce((product, length) => product * length, bytes);
    offset += size + padding(size);
  }

  const file = await open(path, "w");
  const append = (bytes: Buffer) => file.appendFile(Buffer.concat([bytes, Buffer.alloc(padding(bytes.length))]));
  try {
    await append(Buffer.concat(header));
    for (const tensor of tensors) await append(await tensor.read());
  } finally {
    await file.close();
  }
}
