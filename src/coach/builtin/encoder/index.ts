import { type PartOutput, type Question, queueFor, spawnEncoder } from "./thread.ts";
import { findWeights, readPin } from "./weights.ts";
import { splitWords } from "./words.ts";

export type { PartOutput };

export interface EncoderState {
  state: "off" | "downloading" | "loading" | "ready" | "unavailable";
  /** From 0 to 1, while downloading. */
  progress?: number;
  /** Why it is unavailable, for the operator. */
  reason?: string;
}

interface StartOptions {
  cacheDir?: string;
  /** Called with the fraction downloaded, only when there is something to download. */
  onProgress?: (progress: number) => void;
}

/** A text, or its words from `splitWords`. */
type Text = string | string[];

const MAX_RESTARTS = 3;

let current: EncoderState = { state: "off" };
let run: { started: Promise<void>; stop: AbortController } | undefined;
let queue: ReturnType<typeof queueFor> | undefined;

export function encoderState(): EncoderState {
  return current;
}

/** Downloads the encoder if need be, loads it and warms it up. Never rejects; later calls share the first. */
export async function startEncoder(options: StartOptions = {}): Promise<EncoderState> {
  if (process.env.HALFWAY_ENCODER === "off") return current;
  if (!run) {
    const stop = new AbortController();
    run = { stop, started: start(options, stop.signal, 0) };
  }
  await run.started;
  return current;
}

export async function stopEncoder(): Promise<void> {
  const [stopping, ending] = [run, queue];
  run = queue = undefined;
  current = { state: "off" };
  stopping?.stop.abort();
  await Promise.all([ending?.end(), stopping?.started]);
}

async function start(options: StartOptions, signal: AbortSignal, restarts: number): Promise<void> {
  const become = (state: EncoderState) => {
    if (!signal.aborted) current = state;
  };
  try {
    become({ state: "loading" });
    const onProgress = (progress: number) => {
      become({ state: "downloading", progress });
      options.onProgress?.(progress);
    };
    const folder = await findWeights(readPin(), { cacheDir: options.cacheDir, onProgress, signal });
    if (signal.aborted) return;
    become({ state: "loading" });

    let failure = "The encoder could not run";
    const started = queueFor(spawnEncoder(folder), (reason) => {
      failure = reason;
      if (current.state !== "ready") return;
      become({ state: "unavailable", reason });
      if (run && restarts < MAX_RESTARTS) run.started = start(options, signal, restarts + 1);
    });
    queue = started;
    // WebAssembly is compiled for speed only after it has run.
    for (const words of [8, 24, 24]) {
      if (await started.ask({ part: null, texts: [Array(words).fill("hello")] })) continue;
      await started.end();
      throw new Error(failure);
    }
    become({ state: "ready" });
  } catch (error) {
    become({ state: "unavailable", reason: error instanceof Error ? error.message : String(error) });
  }
}

async function askAll(part: string | null, inputs: Text[][]): Promise<PartOutput[] | null> {
  if (current.state !== "ready") return null;
  const outputs: PartOutput[] = [];
  // One at a time, so that a long draft takes turns with other people's short ones.
  for (const input of inputs) {
    const texts: Question["texts"] = input.map((text) =>
      typeof text === "string" ? splitWords(text).map((word) => word.text) : text,
    );
    const output = await queue?.ask({ part, texts });
    if (!output) return null;
    outputs.push(output);
  }
  return outputs;
}

/** A unit vector for each text. Null when the encoder is not ready, too busy or has failed. */
export async function embed(texts: string[]): Promise<Float32Array[] | null> {
  const outputs = await askAll(
    null,
    texts.map((text) => [text]),
  );
  return outputs?.map((output) => output.scores) ?? null;
}

/** Runs models/NAME.onnx, with NAME.adapter if there is one, on each text or pair. Null as for `embed`. */
export function runPart(name: string, inputs: { first: Text; second?: Text }[]): Promise<PartOutput[] | null> {
  return askAll(
    name,
    inputs.map(({ first, second }) => (second === undefined ? [first] : [first, second])),
  );
}
