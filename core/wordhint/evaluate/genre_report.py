"""A comparison of the genre methods as a PDF. Importing this module needs the extra `report`."""

import io
import textwrap
import warnings
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from matplotlib import rc_context
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from wordhint.classify.confusion import Confusion
from wordhint.classify.genres.comparison import Comparison, LsiRun
from wordhint.classify.genres.lsi import formula

_A4 = (8.27, 11.69)
_BLUE, _ORANGE = "#2b6cb0", "#c05621"
_LONGEST_NAME = 28


def write_report(comparison: Comparison, title: str, path: Path) -> bool:
    """Returns whether the font had every character."""
    pdf, title = io.BytesIO(), _short(title)
    with (
        # A dollar sign in a name is no formula, and TrueType keeps the text searchable.
        rc_context({"text.parse_math": False, "text.usetex": False, "pdf.fonttype": 42, "font.size": 10}),
        warnings.catch_warnings(record=True, action="always") as complaints,
        PdfPages(pdf, metadata={"Title": f"Genres of {title}", "Creator": "wordhint"}) as pages,
    ):
        for number, page in enumerate(_pages(comparison, title), start=1):
            page.text(0.5, 0.03, f"{title} · page {number}", ha="center", color="grey", size=8)
            pages.savefig(page)
    path.write_bytes(pdf.getvalue())
    return not any("missing from font" in str(complaint.message) for complaint in complaints)


def _pages(comparison: Comparison, title: str) -> Iterator[Figure]:
    yield _accuracy_page(comparison, title)
    for method, confusion in comparison.confusions.items():
        yield _confusion_page(method, confusion, _descriptions(comparison)[method])
    for run in comparison.lsi_runs:
        yield _lsi_page(run, comparison.lsi_words)


def _descriptions(comparison: Comparison) -> dict[str, str]:
    lsi = {
        method: f"LSI on {run.weighting}, rank {rank}"
        for run in comparison.lsi_runs
        for method, rank in zip(run.methods, run.ranks, strict=True)
    }
    return {"markov": "Second-order character model", **lsi, "best": "Ridge discriminant on tf-idf"}


def _page(heading: str, explanation: str) -> Figure:
    page = Figure(figsize=_A4)
    page.text(0.08, 0.94, heading, size=17, weight="bold")
    page.text(0.08, 0.92, textwrap.fill(explanation, 92), va="top", linespacing=1.5)
    return page


def _accuracy_page(comparison: Comparison, title: str) -> Figure:
    sizes, confusions = comparison.scripts_by_genre, comparison.confusions
    page = _page(
        f"Genres of {title}",
        f"{sum(sizes.values()):,} scripts in {len(sizes)} genres. Each script in turn is left out and classified from "
        f"the others. Always naming the largest genre would be right for {comparison.majority_share:.1%}.",
    )
    described = _descriptions(comparison)
    rows = [
        [method, described[method], f"{result.right} of {result.total}", f"{result.accuracy:.1%}"]
        for method, result in confusions.items()
    ]
    frame = page.add_axes((0.08, 0.66, 0.84, 0.19))
    frame.set_axis_off()
    frame.set_title("Leave-one-out accuracy", loc="left", weight="bold")
    header = ["Method", "What it is", "Right", "Accuracy"]
    table = frame.table([header, *rows], colWidths=[0.24, 0.4, 0.21, 0.15], loc="upper center", cellLoc="left")
    table.auto_set_font_size(False)
    for (row, _), cell in table.get_celld().items():
        cell.set(height=1 / 7.5, edgecolor="lightgrey", facecolor="white" if row else "#e8eef6")

    plot = page.add_axes((0.32, 0.09, 0.56, 0.5))
    bars = plot.barh(range(len(sizes)), list(sizes.values()), color=_BLUE)
    size = min(10, 300 / len(sizes))
    plot.bar_label(bars, padding=3, size=size)
    plot.set_yticks(range(len(sizes)), [_short(genre) for genre in sizes], size=size)
    plot.set(xlabel="Scripts", ylim=(len(sizes) - 0.5, -0.5))
    plot.xaxis.set_major_locator(MaxNLocator(integer=True))
    plot.spines[["top", "right"]].set_visible(False)
    page.text(0.08, 0.61, "The collection", size=12, weight="bold")
    return page


def _confusion_page(method: str, confusion: Confusion, description: str) -> Figure:
    page = _page(
        f"Confusion matrix: {method}",
        f"{description}: {confusion.right} of {confusion.total} right, {confusion.accuracy:.1%}. Each cell counts "
        "scripts, and the diagonal holds those named rightly. The shade shows a cell's share of its row.",
    )
    counts, names = np.array(confusion.counts), [_short(label) for label in confusion.labels]
    shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    plot = page.add_axes((0.3, 0.36, 0.62, 0.5))
    plot.imshow(shares, cmap="Blues", vmin=0, vmax=1, interpolation="none")
    size = min(11, 140 / len(names))
    plot.set_xticks(range(len(names)), names, rotation=45, ha="right", rotation_mode="anchor", size=size)
    plot.set_yticks(range(len(names)), names, size=size)
    plot.set_xlabel("Predicted genre", weight="bold")
    plot.set_ylabel("Actual genre", weight="bold")
    for (row, column), count in np.ndenumerate(counts):
        colour = "white" if shares[row, column] > 0.55 else "black" if count else "silver"
        plot.text(column, row, str(count), ha="center", va="center", color=colour, size=size)
    return page


def _lsi_page(run: LsiRun, words: int) -> Figure:
    page = _page(
        f"LSI on {run.weighting}",
        f"The singular values and leading axes of the whole collection's matrix of {words:,} words. "
        f"The marks show the ranks used, {run.ranks[0]} and {run.ranks[1]}.",
    )
    plot = page.add_axes((0.14, 0.53, 0.78, 0.31))
    values = run.singular_values
    plot.plot(range(1, len(values) + 1), values, marker="o", markersize=4, color=_BLUE)
    for rank, style in zip(run.ranks, ("--", ":"), strict=True):
        plot.axvline(rank, color=_ORANGE, linestyle=style, label=f"Rank {rank}")
    plot.set(xlabel="Rank", ylabel="Singular value (logarithmic scale)", yscale="log")
    plot.set_title("Singular values", loc="left", weight="bold")
    plot.xaxis.set_major_locator(MaxNLocator(integer=True))
    plot.yaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:g}"))
    plot.yaxis.set_minor_formatter(FuncFormatter(lambda value, _: f"{value:g}" * (f"{value:e}"[0] in "2357")))
    plot.grid(alpha=0.25, which="both")
    plot.legend()

    for number, axis in enumerate(run.axes):
        top = 0.44 - 0.095 * number
        heading = f"Axis {number + 1}" if number else "Primary axis, which mostly tracks length where lengths differ"
        page.text(0.08, top, heading, weight="bold")
        lines = textwrap.fill(formula(axis).replace("+ ", "+\xa0").replace("- ", "-\xa0"), 90)
        page.text(0.08, top - 0.01, lines.replace("\xa0", " "), va="top", family="monospace", size=9, linespacing=1.5)
    return page


def _short(name: str) -> str:
    name = name.encode(errors="replace").decode()  # A folder's name need not be valid Unicode.
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
