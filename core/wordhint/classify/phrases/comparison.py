"""Every phrase method side by side."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordhint.classify.confusion import Confusion, confusion
from wordhint.classify.phrases.perplexity import Entropy, Perplexities, perplexities
from wordhint.classify.phrases.phrase import NOUN, VERB, Phrase
from wordhint.classify.phrases.regression import verb_probabilities
from wordhint.ngrams.entropy import cross_entropy


@dataclass(frozen=True)
class Row:
    phrase: Phrase
    label: str = ""
    """Empty where it is not known."""
    id: str = ""


@dataclass(frozen=True)
class Verdict:
    row: Row
    majority: str
    """The commoner label in training."""
    perplexities: Perplexities
    verb_probability: float

    @property
    def labels(self) -> dict[str, str]:
        """By method."""
        best = VERB if self.verb_probability > 0.5 else NOUN
        return {"majority": self.majority, "perplexity": self.perplexities.label, "best": best}


def classify_rows(training: Sequence[Row], rows: Sequence[Row], entropy: Entropy = cross_entropy) -> list[Verdict]:
    """Learn from labelled rows of both classes, and judge `rows` without a look at their labels."""
    known, labels = [row.phrase for row in training], [row.label for row in training]
    phrases = [row.phrase for row in rows]
    majority = max((NOUN, VERB), key=labels.count)
    scores = zip(perplexities(known, labels, phrases, entropy), verb_probabilities(known, labels, phrases), strict=True)
    return [Verdict(row, majority, pair, float(chance)) for row, (pair, chance) in zip(rows, scores, strict=True)]


def confusions(verdicts: Sequence[Verdict]) -> dict[str, Confusion]:
    """By method, over the rows that have a label. Empty if none has."""
    scored = [verdict for verdict in verdicts if verdict.row.label]
    actual = [verdict.row.label for verdict in scored]
    methods = scored[0].labels if scored else {}
    return {method: confusion(actual, [verdict.labels[method] for verdict in scored]) for method in methods}
