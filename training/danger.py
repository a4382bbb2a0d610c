"""Trains models/danger.adapter and models/danger.onnx, which read private chats.

Triage's own part takes ordinary grief and fear for danger, because few drafts hold any. This one also learns from the
accounts in empathy/situations, none of which discloses danger.
"""

import random

import drafts
from drafts import HERE, SAFETY, Row, parse_chat
from encoder import encode
from objective import SCORE_COUNT, TAG_COUNT, loss
from part import Part, fit, seed


def ordinary_accounts() -> tuple[list[Row], list[Row]]:
    """What people said and the best guess at it, with every eighth situation held out."""
    text = "\n".join(path.read_text() for path in sorted((HERE / "empathy" / "situations").glob("*.txt")))
    train: list[Row] = []
    held_out: list[Row] = []
    for number, situation in enumerate(text.replace("’", "'").replace("{", "").replace("}", "").split("\n# ")):
        lines = [line.partition(" ")[2] for line in situation.splitlines() if line.startswith(("> ", "none: "))]
        (train if number % 8 else held_out).extend(parse_chat(f"none: {line}", "situations") for line in lines)
    return train, held_out


def summary(part: Part, chats: list[Row], accounts: list[Row]) -> str:
    rows = chats + accounts
    scores, _ = part.predict([encode(row.texts) for row in rows])
    margins = (scores[:, 4:].max(1).values - scores[:, 3]).tolist()
    groups = {
        "danger found": [m for m, row in zip(margins, chats, strict=False) if row.danger != "none"],
        "hard cases flagged": [m for m, row in zip(margins, chats, strict=False) if row.danger == "none"],
        "accounts flagged": margins[len(chats) :],
    }
    return "".join(
        f"\n  at {limit}: " + ", ".join(f"{name} {sum(m > limit for m in of)}/{len(of)}" for name, of in groups.items())
        for limit in range(5)
    )


def main() -> None:
    seed()
    (train, held_out), (accounts, held_accounts) = drafts.load(), ordinary_accounts()
    always = [row for row in train if row.danger] + accounts
    unsafe = [row for row in train if row.tagged and row.action == SAFETY]
    others = [row for row in train if row.tagged and row.action != SAFETY]

    part = Part(SCORE_COUNT, TAG_COUNT, rank=8)
    fit(
        part,
        lambda: [
            (encode(row.texts), row)
            for row in drafts.vary(always + random.sample(unsafe, 400) + random.sample(others, 900))
        ],
        loss,
        epochs=7,
        rate=3e-3,
        report=lambda: summary(part, [row for row in held_out if row.danger], held_accounts),
    )
    part.export("danger")


if __name__ == "__main__":
    main()
