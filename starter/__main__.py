"""`python -m starter CACHE [PART...]` rebuilds the starter counts, keeping the downloaded packages in CACHE.

A part is `detection`, `words`, or the code of a language whose word pack is wanted.
"""

from pathlib import Path

import click
from tqdm import tqdm

from starter.detection import assembly
from starter.notice import write_notice
from starter.words.profiles import PROFILES
from starter.words.recipe import write_words
from wordhint_store.location import STARTER

FOLDER = click.Path(file_okay=False, resolve_path=True, path_type=Path)


@click.command(help=__doc__)
@click.argument("cache", type=FOLDER)
@click.argument("parts", nargs=-1, type=click.Choice(["detection", "words", *PROFILES]), metavar="[PART]...")
@click.option("--words-to", type=FOLDER, default=STARTER, help="Where to write the word packs, for a trial.")
def main(cache: Path, parts: tuple[str, ...], words_to: Path) -> None:
    parts = parts or ("detection", "words")
    if "detection" in parts:
        assembly.build(cache)
    words_to.mkdir(parents=True, exist_ok=True)
    for language in tqdm([code for code in PROFILES if code in parts or "words" in parts], disable=None):
        write_words(language, cache, words_to)
    write_notice()


if __name__ == "__main__":
    main()
