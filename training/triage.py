"""Trains models/triage.adapter and models/triage.onnx."""

import argparse
from pathlib import Path

import drafts
from encoder import MODELS, encode
from objective import SCORE_COUNT, TAG_COUNT, loss, summary
from part import Part, fit, seed


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--rank", type=int, default=16, help="of the adapters; 0 leaves the encoder frozen")
    options.add_argument("--layers", type=int, default=0, help="transformer layers above the encoder")
    options.add_argument("--epochs", type=int, default=6)
    options.add_argument("--rate", type=float, default=3e-3)
    options.add_argument("--out", type=Path, default=MODELS)
    given = options.parse_args()

    seed()
    train, held_out = drafts.load()
    part = Part(SCORE_COUNT, TAG_COUNT, given.rank, given.layers)

    def report() -> str:
        scores, tags = part.predict([encode(row.texts) for row in held_out])
        return summary(scores, tags, held_out)

    fit(
        part,
        lambda: [(encode(row.texts), row) for row in drafts.vary(train)],
        loss,
        given.epochs,
        given.rate,
        report=report,
    )
    part.export("triage", given.out)


if __name__ == "__main__":
    main()
