"""Trains models/voice.onnx and models/voice.adapter on the pairs that voice-lexical.ts writes.

It ends with the held-out figures from which the limits in src/coach/checks/voice.ts are chosen.
"""

import json
import random
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from encoder import Encoded, encode
from part import Part, fit, seed

EPOCHS, RANK = 4, 16
# How much of each source an epoch sees. The derived ones repeat themselves.
SHARE = {"written": 1.0, "answering": 0.4, "mirrored": 0.2, "builtin": 0.15, "library": 0.15}


@dataclass
class Pair:
    first: list[str]
    second: list[str]
    label: int
    """0 is the sender's voice, 1 the receiver's and 2 an outsider's."""
    source: str
    held_out: bool
    lexical: float
    cue: bool

    @property
    def encoded(self) -> Encoded:
        return encode(self.first, self.second)


def loss(scores: Tensor, _tags: Tensor, labels: list[int]) -> Tensor:
    return functional.cross_entropy(scores, torch.tensor(labels), label_smoothing=0.02)


def report(part: Part, pairs: list[Pair]) -> None:
    scores, _ = part.predict([pair.encoded for pair in pairs])
    learned = scores[:, 1:].logsumexp(1) - scores[:, 0]
    lexical, cue = torch.tensor([pair.lexical for pair in pairs]), torch.tensor([pair.cue for pair in pairs])
    wrong = torch.tensor([pair.label > 0 for pair in pairs])
    for name, odds in {"lexical": lexical, "encoder": learned, "both": (lexical + learned) / 2}.items():
        for limit in (-1, -0.75, -0.5, -0.25, 0, 0.5, 1):
            rejected = (cue | (odds > limit)).float()
            caught, accepted = rejected[wrong].mean(), 1 - rejected[~wrong].mean()
            print(f"{name} over {limit}: wrong voice rejected {caught:.1%}, sender's accepted {accepted:.1%}")


def main() -> None:
    seed()
    lines = (Path(__file__).parent / ".cache" / "voice.jsonl").read_text().splitlines()
    pairs = [Pair(**json.loads(line)) for line in lines]
    train = [pair for pair in pairs if not pair.held_out]

    def examples() -> list[tuple[Encoded, int]]:
        return [(pair.encoded, pair.label) for pair in train if random.random() < SHARE[pair.source]]

    part = Part(scores=3, rank=RANK)
    fit(part, examples, loss, EPOCHS)
    part.export("voice")
    if held_out := [pair for pair in pairs if pair.held_out and pair.source == "written"]:
        report(part, held_out)


if __name__ == "__main__":
    main()
