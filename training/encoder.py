"""The pretrained encoder, frozen, with optional low-rank adapters. `graph.py` builds the same network for Node."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

MODELS = Path(__file__).parent.parent / "models"
PIN = json.loads((MODELS / "encoder.json").read_text())
WIDTH, HEADS, LAYERS = 384, 12, 6
MAX_PIECES = 256
CLS, SEP, UNKNOWN = 101, 102, 100

# Each layer's matrices with their input and output widths, in the order that an adapter file holds them.
MATRICES = {
    "attention.self.query": (WIDTH, WIDTH),
    "attention.self.key": (WIDTH, WIDTH),
    "attention.self.value": (WIDTH, WIDTH),
    "attention.output.dense": (WIDTH, WIDTH),
    "intermediate.dense": (WIDTH, 4 * WIDTH),
    "output.dense": (4 * WIDTH, WIDTH),
}

# The same words as `splitWords` in src/coach/builtin/encoder/words.ts.
WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*|\S")


def download(name: str) -> str:
    return hf_hub_download(PIN["repository"], name, revision=PIN["revision"])


@cache
def _tokenizer() -> Tokenizer:
    tokenizer = Tokenizer.from_file(download("tokenizer.json"))
    tokenizer.no_padding()
    return tokenizer


@cache
def _pieces(word: str) -> list[int]:
    return _tokenizer().encode(word.replace("’", "'"), add_special_tokens=False).ids[:12] or [UNKNOWN]


@dataclass
class Encoded:
    ids: list[int]
    segments: list[int]
    starts: list[int]
    """Where each word of the first text begins in `ids`."""


def encode(first: str | Sequence[str], second: str | Sequence[str] | None = None) -> Encoded:
    """One text or a pair, each as a string or as words. The texts of a pair get half the room each."""
    texts = [first] if second is None else [first, second]
    encoded = Encoded([CLS], [0], [])
    for segment, text in enumerate(texts):
        end = len(encoded.ids) + MAX_PIECES // len(texts)
        for word in WORD.findall(text) if isinstance(text, str) else text:
            if len(encoded.ids) + len(_pieces(word)) > end:
                break
            if segment == 0:
                encoded.starts.append(len(encoded.ids))
            encoded.ids += _pieces(word)
        encoded.ids.append(SEP)
        encoded.segments += [segment] * (len(encoded.ids) - len(encoded.segments))
    return encoded


def pad(rows: Sequence[Sequence[int]], value: int = 0) -> Tensor:
    longest = max(map(len, rows))
    return torch.tensor([[*row, *[value] * (longest - len(row))] for row in rows])


class Encoder(nn.Module):
    """With rank 0 it is the pretrained model as it is."""

    def __init__(self, rank: int = 0) -> None:
        super().__init__()
        self.rank = rank
        self.weights = load_file(download("model.safetensors"))
        self.down, self.up = nn.ParameterList(), nn.ParameterList()
        self.slots: dict[str, int] = {}
        for layer in range(LAYERS):
            for matrix, (inputs, outputs) in MATRICES.items():
                name = f"encoder.layer.{layer}.{matrix}"
                self.slots[name] = len(self.slots)
                self.down.append(torch.randn(rank, inputs) / (3 * inputs) ** 0.5)
                self.up.append(torch.zeros(rank, outputs))
        # Half-width floats train about twice as fast on processors that have them.
        self.fast = torch.cpu._is_avx512_bf16_supported()
        if self.fast:
            self.weights |= {k: v.bfloat16() for k, v in self.weights.items() if k.rpartition(".")[0] in self.slots}

    def _linear(self, x: Tensor, name: str) -> Tensor:
        weight = self.weights[f"{name}.weight"]
        flat = x.flatten(0, 1).to(weight.dtype)
        y = functional.linear(flat, weight, self.weights[f"{name}.bias"])
        if self.rank:
            down, up = self.down[self.slots[name]].to(y.dtype), self.up[self.slots[name]].to(y.dtype)
            y = torch.addmm(y, flat @ down.T, up)
        return y.unflatten(0, x.shape[:2])

    def _norm(self, x: Tensor, name: str) -> Tensor:
        weight, bias = self.weights[f"{name}.LayerNorm.weight"], self.weights[f"{name}.LayerNorm.bias"]
        return functional.layer_norm(x, (WIDTH,), weight, bias, 1e-12)

    def forward(self, ids: Tensor, segments: Tensor) -> Tensor:
        """Token states, [batch, piece, WIDTH]. Id 0 is padding."""
        x = self.weights["embeddings.word_embeddings.weight"][ids]
        x = x + self.weights["embeddings.token_type_embeddings.weight"][segments]
        x = self._norm(x + self.weights["embeddings.position_embeddings.weight"][: ids.shape[1]], "embeddings")
        present = (ids != 0)[:, None, None, :]
        for layer in range(LAYERS):
            at = f"encoder.layer.{layer}"
            query, key, value = (
                self._linear(x, f"{at}.attention.self.{name}").float().unflatten(2, (HEADS, -1)).transpose(1, 2)
                for name in ("query", "key", "value")
            )
            mixed = functional.scaled_dot_product_attention(query, key, value, present).transpose(1, 2).flatten(2)
            x = self._norm(x + self._linear(mixed, f"{at}.attention.output.dense"), f"{at}.attention.output")
            hidden = functional.gelu(self._linear(x, f"{at}.intermediate.dense"))
            x = self._norm(x + self._linear(hidden, f"{at}.output.dense"), f"{at}.output")
        return x


@torch.no_grad()
def token_states(texts: Sequence[Encoded]) -> list[Tensor]:
    """The pretrained model's states for each text, [piece, WIDTH]."""
    encoder = Encoder()
    order = sorted(range(len(texts)), key=lambda i: len(texts[i].ids))
    states: dict[int, Tensor] = {}
    for start in range(0, len(order), 32):
        batch = order[start : start + 32]
        found = encoder(pad([texts[i].ids for i in batch]), pad([texts[i].segments for i in batch]))
        states |= {i: row[: len(texts[i].ids)].clone() for i, row in zip(batch, found, strict=True)}
    return [states[i] for i in range(len(texts))]


def embed(texts: Sequence[str]) -> Tensor:
    """Unit vectors, as `embed` gives them in Node."""
    return functional.normalize(torch.stack([s.mean(0) for s in token_states([encode(text) for text in texts])]))
