"""Trains models/empathy.safetensors: python -m empathy.compare, from training/.

It tags each word of an account with its need and whether it is the heart of the matter, and scores each attempt's kind.
"""

import torch
from torch import Tensor
from torch.nn import functional

from empathy.data import KINDS, NEEDS, Situation, load, vary
from part import Part, fit, seed
from pieces import Encoded, encode

EPOCHS, RATE = 4, 2e-3
WORST = KINDS.index("misread")


def encoded(one: Situation) -> Encoded:
    return encode([word for word, _ in one.words], *(text for _, text in one.attempts))


def merit(scores: Tensor) -> Tensor:
    return scores.softmax(1)[:, :WORST] @ torch.tensor([1, 2 / 3, 1 / 3])


def leads(scores: Tensor, kinds: Tensor) -> Tensor:
    """By how much each better attempt outscores each worse one."""
    merits, ranks = merit(scores), kinds.clamp(max=WORST)
    return (merits[:, None] - merits)[ranks[:, None] < ranks]


def kinds_of(one: Situation) -> Tensor:
    return torch.tensor([KINDS.index(kind) for kind, _ in one.attempts])


def loss(scores: Tensor, tags: Tensor, batch: list[Situation]) -> Tensor:
    total = torch.zeros(())
    for one, own, words in zip(batch, scores.split([len(one.attempts) or 1 for one in batch]), tags, strict=True):
        core = torch.tensor([is_core for _, is_core in one.words])[: len(words)]
        words = words[: len(core)]
        if core.any():
            need = torch.tensor(NEEDS.index(one.need))
            total += functional.cross_entropy(words[core, 1:].mean(0), need) * (0.4 if one.attempts else 0.1)
        if one.attempts:
            total += functional.binary_cross_entropy_with_logits(words[:, 0], core.float())
            total += functional.cross_entropy(own, kinds_of(one), label_smoothing=0.03)
            total += functional.softplus(-8 * leads(own, kinds_of(one))).mean()
    return total / (1 + sum(1 for one in batch if one.attempts))


def summary(part: Part, situations: list[Situation]) -> str:
    scores, tags = part.predict([encoded(one) for one in situations])
    kinds = torch.cat([kinds_of(one) for one in situations])
    parts = scores.split([len(one.attempts) for one in situations])
    order = torch.cat([leads(own, kinds_of(one)) for own, one in zip(parts, situations, strict=True)])
    doubt = scores.softmax(1)[:, WORST:].sum(1)
    limit = doubt[kinds < 2].quantile(0.93)
    found = ", ".join(f"{KINDS[k]} {(doubt[kinds == k] > limit).float().mean():.0%}" for k in range(2, len(KINDS)))
    needs = [
        NEEDS[int((words[:, :1].sigmoid() * words[:, 1:]).sum(0).argmax())] == one.need
        for words, one in zip(tags, situations, strict=True)
    ]
    return (
        f"right order {(order > 0).float().mean():.1%}, need named {sum(needs) / len(needs):.0%}; "
        f"marked significant from {limit:.2f}, where 7% of good ones are: {found}"
    )


def main() -> None:
    seed()
    train, held_out = load()
    part = Part(len(KINDS), 1 + len(NEEDS), rank=16)
    fit(
        part,
        lambda: [(encoded(one), one) for one in vary(train)],
        loss,
        EPOCHS,
        RATE,
        900,
        lambda: summary(part, held_out),
    )
    part.export("empathy")


if __name__ == "__main__":
    main()
