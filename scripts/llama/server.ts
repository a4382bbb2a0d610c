import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { basename, join } from "node:path";
import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import { setTimeout as sleep } from "node:timers/promises";
import { inPackage } from "../../src/package-root.ts";
import { convert } from "./convert.ts";

export const SMALLEST_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct";

const CACHE = inPackage(".cache/llama");
const MODEL_FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"];
const START_MS = 120_000;

const isInstalled = (program: string) => !spawnSync(program, ["--version"]).error;

/** One of llama.cpp's programs: from the PATH if it is there, and otherwise from conda-forge. */
function program(name: string): string {
  const prefix = join(CACHE, "programs");
  const path = join(prefix, "bin", name);
  if (existsSync(path)) return path;
  if (isInstalled(name)) return name;
  if (!isInstalled("micromamba")) throw new Error("Install llama.cpp, or install micromamba so that this can do it.");
  console.error("Installing llama.cpp from conda-forge");
  const wanted = process.platform === "linux" ? "llama.cpp=*=cpu*" : "llama.cpp";
  execFileSync("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", wanted]);
  return path;
}

async function download(model: string, file: string, folder: string): Promise<boolean> {
  const response = await fetch(`${process.env.HF_ENDPOINT ?? "https://huggingface.co"}/${model}/resolve/main/${file}`);
  if (!response.ok) return false;
  await writeFile(join(folder, file), Readable.fromWeb(response.body as ReadableStream));
  return true;
}

/** The model as an 8-bit GGUF file, fetched and converted the first time. */
async function ggufOf(model: string, threads: number): Promise<string> {
  const folder = join(CACHE, model.replaceAll("/", "--"));
  const target = model.endsWith(".gguf") ? model : `${folder}.gguf`;
  if (target === model || existsSync(target)) return target;

  console.error(`Fetching and converting ${model}`);
  await mkdir(folder, { recursive: true });
  try {
    for (const file of MODEL_FILES) {
      if (!(await download(model, file, folder))) throw new Error(`The hub did not serve ${file} of ${model}.`);
    }
    // Older models keep their template in tokenizer_config.json.
    await download(model, "chat_template.jinja", folder);
    const [full, small] = [join(folder, "bf16.gguf"), join(folder, "q8.gguf")];
    await convert(folder, full);
    execFileSync(program("llama-quantize"), [full, small, "Q8_0", String(threads)], { stdio: "pipe" });
    await rename(small, target);
    return target;
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Fails if the port is taken, so that another server is never mistaken for this one. */
async function freePort(port: number): Promise<number> {
  const probe = createServer().listen(port, "127.0.0.1");
  await once(probe, "listening");
  const address = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return address.port;
}

export async function startLlama({ model = SMALLEST_MODEL, port = 0, threads = 1 }) {
  await mkdir(CACHE, { recursive: true });
  const [name, file, logPath] = [basename(model, ".gguf"), await ggufOf(model, threads), join(CACHE, "server.log")];
  const url = new URL(`http://127.0.0.1:${await freePort(port)}`);
  const log = openSync(logPath, "w");
  const flags = { model: file, alias: name, host: url.hostname, port: url.port, threads, "ctx-size": 8192, seed: 1 };
  const child = spawn(
    program("llama-server"),
    [...Object.entries(flags).flatMap(([flag, value]) => [`--${flag}`, String(value)]), "--metrics", "--no-webui"],
    { stdio: ["ignore", log, log] },
  );
  const ended = once(child, "exit");
  const stop = async () => {
    child.kill("SIGKILL");
    await ended;
  };

  const giveUpAt = Date.now() + START_MS;
  while (!(await fetch(`${url.origin}/health`).catch(() => null))?.ok) {
    if (child.exitCode !== null || child.signalCode || Date.now() > giveUpAt) {
      await stop();
      throw new Error(`llama.cpp did not start. See ${logPath}.`);
    }
    await sleep(250);
  }
  return { url: url.origin, settings: { HALFWAY_MODEL: `compatible:${name}`, HALFWAY_MODEL_URL: url.origin }, stop };
}
