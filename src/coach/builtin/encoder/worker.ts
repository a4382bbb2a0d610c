import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { Tokenizer } from "@huggingface/tokenizers";
import { env, InferenceSession, Tensor } from "onnxruntime-web";
import { inPackage } from "../../../package-root.ts";
import { openWeights } from "./safetensors.ts";
import type { Answer, PartOutput, Question } from "./thread.ts";

// These match training/encoder.py and training/part.py.
const WIDTH = 384;
const MAX_PIECES = 256;
const [UNKNOWN, CLS, SEP] = [100, 101, 102];
const ADAPTER_WIDTH = 6 * 9 * WIDTH;
const ADAPTER_STEP = 1 / 8192;

env.wasm.numThreads = 1;
env.logLevel = "fatal";

const folder: string = workerData;
const tokenizer = new Tokenizer(JSON.parse(readFileSync(join(folder, "tokenizer.json"), "utf8")), {});
const weights = openWeights(join(folder, "model.safetensors"), WIDTH);
const layers = weights.layers();
const encoder = await InferenceSession.create(readFileSync(inPackage("models/encoder.onnx")), {
  externalData: [{ path: "model.safetensors", data: layers }],
});

// The runtime has its own copy now, and the collector might not come for this one for a long time.
layers.buffer.resize(0);

const NO_ADAPTER = adapterInputs(new Int16Array(2 * ADAPTER_WIDTH));
const parts = new Map<string, { head: InferenceSession; adapter: typeof NO_ADAPTER }>();

function adapterInputs(stored: Int16Array) {
  const values = new Float32Array(stored).map((value) => value * ADAPTER_STEP);
  const half = values.length / 2;
  const shape = [half / ADAPTER_WIDTH, ADAPTER_WIDTH];
  return { down: new Tensor(values.subarray(0, half), shape), up: new Tensor(values.subarray(half), shape) };
}

async function loadPart(name: string) {
  const path = inPackage(`models/${name}.adapter`);
  const part = {
    head: await InferenceSession.create(readFileSync(inPackage(`models/${name}.onnx`))),
    adapter: existsSync(path) ? adapterInputs(new Int16Array(new Uint8Array(readFileSync(path)).buffer)) : NO_ADAPTER,
  };
  parts.set(name, part);
  return part;
}

function encode(texts: string[][]) {
  const ids = [CLS];
  const segments = [0];
  const starts: number[] = [];
  for (const [segment, words] of texts.entries()) {
    const end = ids.length + MAX_PIECES / texts.length;
    for (const word of words) {
      const pieces = tokenizer.encode(word.replaceAll("’", "'"), { add_special_tokens: false }).ids.slice(0, 12);
      if (pieces.length === 0) pieces.push(UNKNOWN);
      if (ids.length + pieces.length > end) break;
      if (segment === 0) starts.push(ids.length);
      ids.push(...pieces);
    }
    ids.push(SEP);
    while (segments.length < ids.length) segments.push(segment);
  }
  return { ids: Int32Array.from(ids), segments: Int32Array.from(segments), starts };
}

function floats(tensor: Tensor | undefined): Float32Array {
  if (!(tensor?.data instanceof Float32Array)) throw new Error("A model's output is missing");
  return tensor.data;
}

function unitMean(states: Float32Array): Float32Array {
  const sum = new Float32Array(WIDTH);
  for (let i = 0; i < states.length; i++) sum[i % WIDTH] = (sum[i % WIDTH] ?? 0) + (states[i] ?? 0);
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}

async function answer({ part: name, texts }: Question): Promise<PartOutput> {
  const part = name === null ? null : (parts.get(name) ?? (await loadPart(name)));
  const { ids, segments, starts } = encode(texts);
  const encoded = await encoder.run({
    pieces: new Tensor(weights.pieces(ids), [ids.length, WIDTH]),
    segments: new Tensor(segments),
    positions: new Tensor(ids.map((_, position) => position)),
    ...(part?.adapter ?? NO_ADAPTER),
  });
  const states = floats(encoded.states);
  if (!part) return { scores: unitMean(states), tags: [] };

  const output = await part.head.run({
    states: new Tensor(states, [1, ids.length, WIDTH]),
    segments: new Tensor(segments, [1, ids.length]),
  });
  const tags = floats(output.tags);
  const count = tags.length / ids.length;
  return { scores: floats(output.scores), tags: starts.map((at) => tags.slice(at * count, (at + 1) * count)) };
}

const reply = (message: Answer) => parentPort?.postMessage(message);
parentPort?.on("message", (question: Question) => answer(question).then(reply, () => reply(null)));
