"""`python -m starter CACHE [PART...]` rebuilds the starter counts, keeping the downloaded packages in CACHE."""

from pathlib import Path

import click

from starter import detection, prediction
from starter.notice import write_notice

PARTS = {"detection": detection.build, "prediction": prediction.build}


@click.command(help=__doc__)
@click.argument("cache", type=click.Path(file_okay=False, resolve_path=True, path_type=Path))
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(cache: Path, parts: tuple[str, ...]) -> None:
    for part in parts or PARTS:
        PARTS[part](cache)
    write_notice()


if __name__ == "__main__":
    main()
