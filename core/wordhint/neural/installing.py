"""Installing a model and removing it. A model is built and tried beside its place, and then moved there whole."""

import shutil
import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from filelock import FileLock, Timeout

from wordhint.errors import WordhintError
from wordhint.neural.architecture import Architecture, Unsupported, read_architecture
from wordhint.neural.connection import Connection
from wordhint.neural.manifest import TOKENIZER, Manifest, model_folder, read_manifest, require_extra
from wordhint.neural.questions import NextToken
from wordhint.neural.repositories import CONFIG, Folder, Hub, Repository, required_size, weight_files
from wordhint.suggest.rescoring.answers import Vocabulary

_TRIAL_SECONDS = 600


class Progress(Protocol):
    def downloading(self, name: str, size: int) -> None:
        """Called before any large file is fetched."""

    def preparing(self, steps: int) -> Callable[[], object]:
        """Returns what to call after each step."""


def install(source: str, vocabularies: Iterable[Vocabulary], progress: Progress) -> Manifest:
    """`source` is a folder or a name on Hugging Face. The first tokens of `vocabularies` are worked out at once."""
    require_extra()
    folder = model_folder()
    folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        with _scratch(folder) as scratch:
            built = scratch / "built"
            manifest = _build(source, scratch / "downloaded", built, progress)
            _try_out(built, manifest, vocabularies)
            if folder.exists():
                folder.rename(scratch / "replaced")
            built.rename(folder)
    except Unsupported as reason:
        raise WordhintError(f"Cannot run {source}: {reason}.") from None
    return manifest


def remove() -> Manifest | None:
    """Returns what was installed. It also clears what an installation that was killed has left."""
    folder = model_folder()
    manifest = read_manifest(folder)
    if folder.parent.exists():
        with _scratch(folder) as scratch:
            if folder.exists():
                folder.rename(scratch / "removed")
    return manifest


@contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    """An empty folder beside the model's, for one process at a time."""
    scratch = folder.with_suffix(".partial")
    try:
        lock = FileLock(folder.with_suffix(".lock")).acquire(timeout=0)
    except Timeout:
        raise WordhintError("`wordhint neural install` is running. Wait for it to end.") from None
    with lock:
        shutil.rmtree(scratch, ignore_errors=True)
        try:
            scratch.mkdir(exist_ok=True)
            yield scratch
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def _build(source: str, downloads: Path, built: Path, progress: Progress) -> Manifest:
    from wordhint.neural.graph import write_graph

    local = Path(source).expanduser()
    repository: Repository = Folder(local) if local.is_dir() else Hub(source, downloads)
    required_size(repository, CONFIG)
    shape = read_architecture(repository.fetch(CONFIG))
    weights = weight_files(repository)
    size = sum(required_size(repository, file) for file in (TOKENIZER, *weights))
    if isinstance(repository, Hub):
        progress.downloading(source, size)
    built.mkdir()
    shutil.copyfile(repository.fetch(TOKENIZER), built / TOKENIZER)
    _check_tokeniser(built, shape)
    files = list(map(repository.fetch, weights))
    write_graph(shape, files, built, progress.preparing(shape.layers))
    manifest = Manifest(
        name=str(local.resolve()) if local.is_dir() else source,
        stamp=uuid.uuid4().hex,
        parameters=shape.parameters,
        layers=shape.layers,
        key_heads=shape.key_heads,
        head_size=shape.head_size,
        rope_base=shape.rope_base,
        start_token=shape.start_token,
    )
    manifest.write(built)
    return manifest


def _check_tokeniser(built: Path, shape: Architecture) -> None:
    from wordhint.neural.tokeniser import Tokeniser

    try:
        tokens = len(Tokeniser(built))
    except ValueError as error:
        raise Unsupported(f"its {TOKENIZER} is not valid ({error})") from None
    if tokens > shape.vocabulary:
        raise Unsupported(f"its {TOKENIZER} has more tokens than its weights")


def _try_out(built: Path, manifest: Manifest, vocabularies: Iterable[Vocabulary]) -> None:
    """In the very process that will run it."""
    connection = Connection(built, manifest.stamp, _TRIAL_SECONDS)
    try:
        if connection.ask(NextToken("A short trial of the")).result() is None:
            raise Unsupported("it failed a trial run")
        for vocabulary in vocabularies:
            connection.ask(vocabulary).result()
    finally:
        connection.close()
        connection.join()
