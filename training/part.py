"""A trained part: adapters inside the encoder, a few layers above it, or both. Node runs one with `runPart`."""

import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from encoder import MODELS, WIDTH, Encoded, Encoder, pad

# Adapters are stored as 16-bit multiples of this.
ADAPTER_STEP = 1 / 8192


class Layer(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.before, self.attend, self.mix = nn.LayerNorm(width), nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.feed = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.GELU(), nn.Linear(2 * width, width), nn.Dropout(0.1)
        )
        self.width = width

    def forward(self, x: Tensor, present: Tensor) -> Tensor:
        packed = self.attend(self.before(x)).reshape(x.shape[0], -1, 3, 4, self.width // 4).permute(2, 0, 3, 1, 4)
        mixed = functional.scaled_dot_product_attention(packed[0], packed[1], packed[2], present[:, None, None, :])
        x = x + self.mix(mixed.transpose(1, 2).flatten(2))
        return x + self.feed(x)


class Head(nn.Module):
    """From token states to logits: `scores` for the whole input and `tags` for each piece."""

    def __init__(self, scores: int, tags: int, layers: int, width: int) -> None:
        super().__init__()
        width = width if layers else WIDTH
        self.narrow = nn.Sequential(nn.Dropout(0.1), nn.Linear(WIDTH, width) if layers else nn.Identity())
        self.segment = nn.Parameter(torch.zeros(width))
        self.layers = nn.ModuleList(Layer(width) for _ in range(layers))
        self.scores, self.tags = nn.Linear(2 * width, scores), nn.Linear(width, tags)

    def forward(self, states: Tensor, segments: Tensor) -> tuple[Tensor, Tensor]:
        """Segment -1 is padding."""
        present = segments >= 0
        x = self.narrow(states) + segments.float()[..., None] * self.segment
        for layer in self.layers:
            x = layer(x, present)
        weight = present.float()[..., None]
        mean, peak = (x * weight).sum(1) / weight.sum(1), (x + (weight - 1) * 1e4).amax(1)
        return self.scores(torch.cat([mean, peak], 1)), self.tags(x)


class Part(nn.Module):
    def __init__(self, scores: int, tags: int = 1, rank: int = 0, layers: int = 0, width: int = 128) -> None:
        super().__init__()
        self.encoder, self.head = Encoder(rank), Head(scores, tags, layers, width)
        self.known: dict[tuple[int, ...], Tensor] = {}

    def _states(self, batch: Sequence[Encoded]) -> Tensor:
        ids, segments = pad([text.ids for text in batch]), pad([text.segments for text in batch])
        if self.encoder.rank:
            return self.encoder(ids, segments)
        # Without adapters a text's states never change, so they are computed once.
        keys = [tuple(text.ids) for text in batch]
        if any(key not in self.known for key in keys):
            self.known |= {k: row[: len(k)].half() for k, row in zip(keys, self.encoder(ids, segments), strict=True)}
        return nn.utils.rnn.pad_sequence([self.known[key] for key in keys], batch_first=True).float()

    def forward(self, batch: Sequence[Encoded]) -> tuple[Tensor, Tensor]:
        """Logits for each text, [batch, scores], and for each word of its first text, [batch, word, tags]."""
        scores, tags = self.head(self._states(batch), pad([text.segments for text in batch], -1))
        starts = pad([text.starts or [0] for text in batch])
        return scores, tags.gather(1, starts[..., None].expand(-1, -1, tags.shape[2]))

    @torch.no_grad()
    def predict(self, texts: Sequence[Encoded]) -> tuple[Tensor, list[Tensor]]:
        self.eval()
        order = sorted(range(len(texts)), key=lambda i: len(texts[i].ids))
        scores, tags = {}, {}
        for start in range(0, len(order), 32):
            batch = order[start : start + 32]
            for i, score, tag in zip(batch, *self([texts[i] for i in batch]), strict=True):
                scores[i], tags[i] = score, tag[: len(texts[i].starts)]
        return torch.stack([scores[i] for i in range(len(texts))]), [tags[i] for i in range(len(texts))]

    def export(self, name: str, folder: Path = MODELS) -> None:
        """Writes NAME.onnx and, if there are adapters, NAME.adapter."""
        self.eval()
        torch.onnx.export(
            self.head,
            (torch.zeros(1, 5, WIDTH), torch.zeros(1, 5, dtype=torch.int32)),
            folder / f"{name}.onnx",
            input_names=["states", "segments"],
            output_names=["scores", "tags"],
            dynamic_axes={key: {1: "piece"} for key in ("states", "segments", "tags")},
            dynamo=False,
        )
        adapter = folder / f"{name}.adapter"
        adapter.unlink(missing_ok=True)
        if self.encoder.rank:
            values = torch.cat([torch.cat(list(side), 1).flatten() for side in (self.encoder.down, self.encoder.up)])
            adapter.write_bytes((values.detach() / ADAPTER_STEP).round().numpy().astype("<i2").tobytes())


def batches[Label](examples: Sequence[tuple[Encoded, Label]], pieces: int) -> list[list[tuple[Encoded, Label]]]:
    """Shuffled batches of about `pieces` pieces, each of texts of a similar length."""
    found: list[list[tuple[Encoded, Label]]] = [[]]
    for example in sorted(examples, key=lambda example: len(example[0].ids) * random.uniform(0.9, 1.1)):
        if len(found[-1]) * len(example[0].ids) >= pieces:
            found.append([])
        found[-1].append(example)
    random.shuffle(found)
    return found


def fit[Label](
    part: Part,
    examples: Callable[[], Sequence[tuple[Encoded, Label]]],
    loss: Callable[[Tensor, Tensor, list[Label]], Tensor],
    epochs: int,
    rate: float = 2e-3,
    pieces: int = 640,
    report: Callable[[], object] = str,
) -> None:
    """`examples` is called once an epoch, so it may vary them. `loss` takes a batch's scores, tags and labels."""
    optimiser = torch.optim.AdamW([p for p in part.parameters() if p.numel()], rate, weight_decay=0.05, fused=True)
    started = time.process_time()
    for epoch in range(epochs):
        part.train()
        steps, total = batches(examples(), pieces), 0.0
        for step, batch in enumerate(steps):
            done = (epoch + (step + 1) / len(steps)) / epochs
            optimiser.param_groups[0]["lr"] = rate * min(done / 0.06, (1 - done) / 0.94)
            scores, tags = part([text for text, _ in batch])
            error = loss(scores, tags, [label for _, label in batch])
            optimiser.zero_grad()
            error.backward()
            nn.utils.clip_grad_norm_(part.parameters(), 1.0, foreach=True)
            optimiser.step()
            total += error.item() / len(steps)
        print(f"epoch {epoch + 1}: loss {total:.3f}, {time.process_time() - started:.0f} s", report(), flush=True)


def seed(value: int = 1) -> None:
    random.seed(value)
    torch.manual_seed(value)
