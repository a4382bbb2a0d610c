import { availableParallelism } from "node:os";
import { Command } from "commander";
import { SMALLEST_MODEL, startLlama } from "./server.ts";

const { model, port, threads } = new Command("npm run llama --")
  .description("Run a small language model with llama.cpp on this machine, until it is interrupted")
  .option("--model <name>", "a SmolLM2 or Granite 4.0 model on the hub, or a .gguf file", SMALLEST_MODEL)
  .option("--port <n>", "the port to listen on", Number, 8080)
  .option("--threads <n>", "how many cores to use", Number, availableParallelism())
  .parse()
  .opts<{ model: string; port: number; threads: number }>();

const { settings, stop } = await startLlama({ model, port, threads });
console.log("llama.cpp is running. Give Halfway these settings:\n");
for (const [name, value] of Object.entries(settings)) console.log(`${name}=${value}`);
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, stop);
