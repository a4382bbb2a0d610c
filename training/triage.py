"""Trains models/triage.safetensors, which reads drafts and looks for danger in private chats."""

import drafts
from objective import SCORE_COUNT, TAG_COUNT, loss, summary
from part import Part, fit, seed
from pieces import encode

# Training collapses at twice this rate.
EPOCHS, RATE = 6, 2e-3


def main() -> None:
    seed()
    train, held_out = drafts.load()
    part = Part(SCORE_COUNT, TAG_COUNT, rank=16)

    def report() -> str:
        scores, tags = part.predict([encode(row.texts) for row in held_out])
        return summary(scores, tags, held_out)

    fit(part, lambda: [(encode(row.texts), row) for row in drafts.vary(train)], loss, EPOCHS, RATE, report=report)
    part.export("triage")


if __name__ == "__main__":
    main()
