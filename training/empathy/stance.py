"""Trains models/stance.*, which reads a whole attempt: python -m empathy.stance, from training/."""

import random
import re
import sys
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from encoder import Encoded, encode
from part import Part, fit, seed

HERE = Path(__file__).parent
# In the order of STANCES in src/coach/builtin/reconciler/stance.ts.
DEEP, SURFACE, UNTROUBLED, BLAME, DEFENCE, BOILERPLATE = range(6)
STANCE_OF = {
    **dict.fromkeys(["none", "minor", "misread", "open"], DEEP),
    **dict.fromkeys(["reversed", "content"], UNTROUBLED),
    "moderate": SURFACE,
    "blame": BLAME,
    "defence": DEFENCE,
    "boilerplate": BOILERPLATE,
}
OPENERS = ["I think ", "I imagine ", "It sounds like ", "I guess ", "Maybe ", "I can see that ", "I understand that "]

type Row = tuple[str, int]


def blocks(path: Path) -> list[list[str]]:
    return [block.strip().split("\n") for block in re.split(r"^# ", path.read_text(), flags=re.MULTILINE)[1:]]


def situations() -> list[list[Row]]:
    found = [lines for path in sorted((HERE / "situations").iterdir()) for _, *lines in blocks(path)]
    split = [[line.split(": ", 1) for line in lines if not line.startswith(">")] for lines in found]
    return [[(text, STANCE_OF[kind]) for kind, text in attempts] for attempts in split]


def loose() -> list[Row]:
    found = blocks(HERE / "attempts.txt") + blocks(HERE / "sentences.txt")
    return [(text, STANCE_OF[label]) for label, *lines in found if label in STANCE_OF for text in lines]


def reopened(text: str) -> str:
    """How an attempt opens says nothing about it, so openers are swapped at random."""
    bare = re.sub(r"^I think (\w)", lambda match: match[1].upper(), text)
    if re.match(r"You|It|The|When", bare) and random.random() < 0.4:
        return random.choice(OPENERS) + bare[0].lower() + bare[1:]
    return bare


def varied(groups: list[list[Row]], extra: list[Row]) -> list[tuple[Encoded, int]]:
    """Blame spoils an attempt wherever it stands, and a stock phrase or a practical point does not."""
    stock = [text for text, stance in extra if stance == BOILERPLATE and len(text) < 60]
    rows = list(extra)
    for group in groups:
        surface = next(text for text, stance in group if stance == SURFACE)
        deep = random.choice([text for text, stance in group if stance == DEEP])
        for text, stance in group:
            chance = random.random()
            if stance in (BLAME, DEFENCE) and chance < 0.35:
                text = f"{random.choice([deep, surface, *stock[:1]]).split('. ')[0].rstrip('.')}. {text}"
            elif stance == DEEP and len(text) < 130 and chance < 0.4:
                text = " ".join(random.sample([text, random.choice([surface, random.choice(stock)])], 2))
            if stance != DEEP or random.random() < 0.6:
                rows.append((text, stance))
    return [(encode(reopened(text)), stance) for text, stance in rows]


def loss(scores: Tensor, _tags: Tensor, labels: list[int]) -> Tensor:
    return functional.cross_entropy(scores, torch.tensor(labels), label_smoothing=0.05)


def main() -> None:
    """With --hold-out, every fifth situation is left out and scored, and nothing is written."""
    seed()
    groups, extra = situations(), loose()
    held = [row for group in groups[::5] for row in group]
    holding = "--hold-out" in sys.argv
    kept = [group for at, group in enumerate(groups) if at % 5 or not holding]
    part = Part(scores=6, rank=8)

    def report() -> str:
        guessed = part.predict([encode(text) for text, _ in held])[0].argmax(1)
        truth = torch.tensor([stance for _, stance in held])
        return " ".join(f"{int((guessed[truth == k] == k).sum())}/{int((truth == k).sum())}" for k in range(6))

    fit(part, lambda: varied(kept, extra), loss, epochs=6, rate=3e-3, pieces=512, report=report if holding else str)
    if not holding:
        part.export("stance")


if __name__ == "__main__":
    main()
