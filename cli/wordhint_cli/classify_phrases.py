"""`wordhint classify phrases`."""

import json
from collections.abc import Sequence
from pathlib import Path

import click

from wordhint.classify.phrases.comparison import Verdict, classify_rows, confusions
from wordhint.classify.phrases.perplexity import ENTROPIES
from wordhint.classify.phrases.phrase import VERB
from wordhint.classify.phrases.table import format_verdicts
from wordhint.document.percent import percent
from wordhint.sources.phrase_tables import parse_phrase, read_rows, read_training, write_verdicts
from wordhint_cli.classify_output import check_destination, results_json
from wordhint_cli.tables import accuracy_table, confusion_table, table


@click.command()
@click.argument("train", metavar="TRAIN.csv", type=click.Path(path_type=Path))
@click.argument("test", metavar="[TEST.csv]", type=click.Path(path_type=Path), required=False)
@click.option("--phrase", metavar="WORDS", help="Classify one phrase, such as 'ate pizza with friends'.")
@click.option(
    "--entropy",
    type=click.Choice(list(ENTROPIES), case_sensitive=False),
    default="cross",
    show_default=True,
    help="cross: -(1/m) Σ log₂ p. weighted: -Σ p log₂ p, which favours the less likely class.",
)
@click.option(
    "--output",
    metavar="FILE.csv",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    help="Write each row's perplexities and labels; - is standard output.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def phrases(
    train: Path, test: Path | None, phrase: str | None, entropy: str, output: Path | None, as_json: bool
) -> None:
    """Decide whether a preposition attaches to the verb (V) or the noun (N).

    Each row of the files is verb,noun,prep,prepobj,label. A header and an id column are optional, and so are the
    labels in TEST.csv.
    """
    if (test is None) == (phrase is None):
        raise click.UsageError("Give either TEST.csv or --phrase.")
    to_stdout = output == Path("-")
    if to_stdout and as_json:
        raise click.UsageError("--json and --output - would share standard output. Give --output a file.")
    if output and not to_stdout:
        check_destination(output, [train, test or train])
    training = read_training(train)
    rows = read_rows(test) if test else [parse_phrase(phrase or "")]
    verdicts = classify_rows(training, rows, ENTROPIES[entropy])

    if to_stdout:
        click.echo(format_verdicts(verdicts), nl=False)
        return
    if output:
        write_verdicts(verdicts, output)
    if as_json:
        summary = results_json(confusions(verdicts)) | {"phrases": [_verdict_json(verdict) for verdict in verdicts]}
        click.echo(json.dumps(summary, ensure_ascii=False))
    else:
        click.echo(_summary(len(training), verdicts))


def _summary(trained: int, verdicts: Sequence[Verdict]) -> str:
    """The accuracies or, where no row has a label, the verdicts."""
    if not (results := confusions(verdicts)):
        return _verdict_table(verdicts)
    scored = results["best"].total
    heading = f"Learned from {trained:,} phrases and tested on {scored:,}."
    if scored < len(verdicts):
        heading += f" Not scored for want of a label: {len(verdicts) - scored:,}."
    heading += f" The majority baseline always says {verdicts[0].majority}."
    matrices = [confusion_table(method, result) for method, result in results.items() if method != "majority"]
    return "\n\n".join([heading, accuracy_table(results), *matrices])


def _verdict_table(verdicts: Sequence[Verdict]) -> str:
    rows = []
    for verdict in verdicts:
        (verb, noun), labels, chance = verdict.perplexities, verdict.labels, verdict.verb_probability
        by_perplexity = f"{labels['perplexity']} (V {verb:,.2f}, N {noun:,.2f})"
        by_best = f"{labels['best']} ({percent(chance if labels['best'] == VERB else 1 - chance)})"
        rows.append((" ".join(word or "_" for word in verdict.row.phrase), by_perplexity, by_best))
    return table([("Phrase", "perplexity", "best"), *rows], text_columns=3)


def _verdict_json(verdict: Verdict) -> dict[str, object]:
    return verdict.row.phrase._asdict() | {
        "perplexity": dict(zip("VN", verdict.perplexities, strict=True)),
        "verb_probability": verdict.verb_probability,
        "labels": verdict.labels,
    }
