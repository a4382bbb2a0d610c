import { existsSync } from "node:fs";
import { type FileHandle, open, readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Tensor, type Value, writeGguf } from "./gguf.ts";

/** The two families that this converts, by `model_type`. For others, llama.cpp has a converter that needs PyTorch. */
const FAMILIES: Record<string, { architecture: string; splitter: string }> = {
  llama: { architecture: "llama", splitter: "smollm" },
  granitemoehybrid: { architecture: "granite", splitter: "dbrx" },
};

/** A tensor that is given two names is two matrices, one above the other. */
const NAMES: Record<string, string[]> = {
  "model.embed_tokens": ["token_embd"],
  "model.norm": ["output_norm"],
  lm_head: ["output"],
  input_layernorm: ["attn_norm"],
  post_attention_layernorm: ["ffn_norm"],
  "self_attn.q_proj": ["attn_q"],
  "self_attn.k_proj": ["attn_k"],
  "self_attn.v_proj": ["attn_v"],
  "self_attn.o_proj": ["attn_output"],
  "mlp.gate_proj": ["ffn_gate"],
  "mlp.up_proj": ["ffn_up"],
  "mlp.down_proj": ["ffn_down"],
  "shared_mlp.input_linear": ["ffn_gate", "ffn_up"],
  "shared_mlp.output_linear": ["ffn_down"],
};

const COUNTS = {
  block_count: "num_hidden_layers",
  context_length: "max_position_embeddings",
  embedding_length: "hidden_size",
  feed_forward_length: "intermediate_size",
  "attention.head_count": "num_attention_heads",
  "attention.head_count_kv": "num_key_value_heads",
};
const REALS = {
  "rope.freq_base": "rope_theta",
  "attention.layer_norm_rms_epsilon": "rms_norm_eps",
  "attention.scale": "attention_multiplier",
  embedding_scale: "embedding_multiplier",
  residual_scale: "residual_multiplier",
  logit_scale: "logits_scaling",
};
const TOKEN_TYPES = { normal: 1, control: 3, added: 4 };

interface Stored {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

interface Tokenizer {
  model: { vocab: Record<string, number>; merges: (string | string[])[] };
  added_tokens: { id: number; content: string; special: boolean }[];
}

const readJson = async (folder: string, name: string) => JSON.parse(await readFile(join(folder, name), "utf8"));

/** Turns a SmolLM2 or Granite 4.0 model, as the hub holds it, into one GGUF file. */
export async function convert(folder: string, target: string): Promise<void> {
  const config = await readJson(folder, "config.json");
  const family = FAMILIES[config.model_type];
  if (!family) throw new Error(`Models of type ${config.model_type} cannot be converted here. Pass a .gguf file.`);
  const { architecture, splitter } = family;
  const metadata: Record<string, Value> = {
    "general.architecture": { text: architecture },
    "tokenizer.ggml.model": { text: "gpt2" },
    "tokenizer.ggml.pre": { text: splitter },
    "tokenizer.ggml.bos_token_id": { count: config.bos_token_id },
    "tokenizer.ggml.eos_token_id": { count: config.eos_token_id },
    "tokenizer.ggml.add_bos_token": { flag: false },
    "tokenizer.chat_template": { text: await chatTemplate(folder) },
    ...vocabulary(await readJson(folder, "tokenizer.json")),
  };
  for (const [key, name] of Object.entries(COUNTS)) metadata[`${architecture}.${key}`] = { count: config[name] };
  for (const [key, name] of Object.entries(REALS)) {
    if (name in config) metadata[`${architecture}.${key}`] = { real: config[name] };
  }

  const weights = await open(join(folder, "model.safetensors"));
  try {
    await writeGguf(target, metadata, await tensorsIn(weights, config.hidden_size / config.num_attention_heads));
  } finally {
    await weights.close();
  }
}

async function chatTemplate(folder: string): Promise<string> {
  const path = join(folder, "chat_template.jinja");
  return existsSync(path) ? readFile(path, "utf8") : (await readJson(folder, "tokenizer_config.json")).chat_template;
}

function vocabulary({ model, added_tokens }: Tokenizer): Record<string, Value> {
  const tokens: string[] = [];
  for (const [token, id] of Object.entries(model.vocab)) tokens[id] = token;
  const types = tokens.map(() => TOKEN_TYPES.normal);
  for (const { id, content, special } of added_tokens) {
    tokens[id] = content;
    types[id] = special ? TOKEN_TYPES.control : TOKEN_TYPES.added;
  }
  return {
    "tokenizer.ggml.tokens": { texts: tokens },
    "tokenizer.ggml.token_type": { integers: types },
    "tokenizer.ggml.merges": { texts: model.merges.map((merge) => [merge].flat().join(" ")) },
  };
}

async function tensorsIn(file: FileHandle, headSize: number): Promise<Tensor[]> {
  const bytesAt = async (position: number, size: number) =>
    (await file.read(Buffer.alloc(size), 0, size, position)).buffer;
  const indexSize = Number((await bytesAt(0, 8)).readBigUInt64LE());
  const { __metadata__, ...index }: Record<string, Stored> = JSON.parse(String(await bytesAt(8, indexSize)));

  return Object.entries(index).flatMap(([storedName, { dtype, shape, data_offsets }]) => {
    const [, layer, part = ""] = /^(?:model\.layers\.(\d+)\.)?(.+)\.weight$/.exec(storedName) ?? [];
    const names = NAMES[part];
    if (!names || dtype !== "BF16") throw new Error(`The tensor ${storedName} (${dtype}) cannot be converted here.`);
    const [start, end] = data_offsets;
    const [allRows = 0, columns] = shape;
    const [rows, size] = [allRows / names.length, (end - start) / names.length];

    return names.map((short, place): Tensor => {
      const name = `${layer ? `blk.${layer}.` : ""}${short}.weight`;
      const stored = () => bytesAt(8 + indexSize + start + place * size, size);
      if (!columns) return { name, shape, type: "f32", read: async () => widened(await stored()) };
      const isRotated = short === "attn_q" || short === "attn_k";
      const read = isRotated ? async () => interleaved(await stored(), rows, headSize) : stored;
      return { name, shape: [rows, columns], type: "bf16", read };
    });
  });
}

/** A bfloat16 is the upper half of a float32. */
function widened(bytes: Buffer): Buffer {
  const halves = new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
  return Buffer.from(Uint32Array.from(halves, (half) => half << 16).buffer);
}

/** Rotary embeddings pair each row with the one half a head below it on the hub, and with its neighbour in llama.cpp. */
function interleaved(bytes: Buffer, rows: number, headSize: number): Buffer {
  const width = bytes.length / rows;
  return Buffer.concat(
    Array.from({ length: rows }, (_, row) => {
      const inHead = row % headSize;
      const source = row - inHead + (inHead % 2) * (headSize / 2) + Math.floor(inHead / 2);
      return bytes.subarray(source * width, (source + 1) * width);
    }),
  );
}
