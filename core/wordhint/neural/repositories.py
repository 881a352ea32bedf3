"""A model's files, in a folder or on Hugging Face. Only data is ever fetched: JSON and safetensors."""

import json
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from wordhint.errors import WordhintError
from wordhint.neural.architecture import Unsupported

CONFIG = "config.json"
_WEIGHTS, _INDEX = "model.safetensors", "model.safetensors.index.json"


class Repository(Protocol):
    def size(self, file: str) -> int | None:
        """None if it has no such file."""

    def fetch(self, file: str) -> Path: ...


@dataclass(frozen=True)
class Folder:
    path: Path

    def size(self, file: str) -> int | None:
        return (self.path / file).stat().st_size if (self.path / file).is_file() else None

    def fetch(self, file: str) -> Path:
        return self.path / file


class Hub:
    """Downloads into a folder of ours, so that nothing stays behind in Hugging Face's cache."""

    def __init__(self, name: str, folder: Path) -> None:
        os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
        self._name, self._folder = name, folder
        self._revision: str | None = None
        """All files come from the commit that the first came from."""

    def size(self, file: str) -> int | None:
        from huggingface_hub import get_hf_file_metadata, hf_hub_url
        from huggingface_hub.errors import EntryNotFoundError

        with self._failing_clearly():
            try:
                found = get_hf_file_metadata(hf_hub_url(self._name, file, revision=self._revision))
            except EntryNotFoundError:
                return None
        self._revision = self._revision or found.commit_hash
        return found.size or 0

    def fetch(self, file: str) -> Path:
        from huggingface_hub import hf_hub_download

        with self._failing_clearly():
            return Path(hf_hub_download(self._name, file, revision=self._revision, local_dir=self._folder))

    @contextmanager
    def _failing_clearly(self) -> Iterator[None]:
        from huggingface_hub.errors import HfHubHTTPError, HFValidationError

        logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
        try:
            yield
        except HFValidationError:
            raise WordhintError(f"{self._name} is neither a folder nor a name such as owner/model.") from None
        except HfHubHTTPError as error:
            status = error.response.status_code
            cause = "it is not there, or needs `hf auth login`" if status in (401, 403, 404) else "try again later"
            raise WordhintError(f"Hugging Face does not give {self._name} (HTTP {status}): {cause}.") from error
        except Exception as error:  # The client's own library for HTTP differs by version, and so do its errors.
            remedy = "Try again, or download it elsewhere and name its folder."
            raise WordhintError(f"Cannot download {self._name}: {error or type(error).__name__}. {remedy}") from error


def required_size(repository: Repository, file: str) -> int:
    if (size := repository.size(file)) is None:
        raise Unsupported(f"it has no {file}")
    return size


def weight_files(repository: Repository) -> list[str]:
    """Pickled weights are never read, since loading them runs code."""
    if repository.size(_WEIGHTS) is not None or repository.size(_INDEX) is None:
        return [_WEIGHTS]
    try:
        files = sorted(set(json.loads(repository.fetch(_INDEX).read_bytes())["weight_map"].values()))
        if all(Path(file).name == file and file.endswith(".safetensors") for file in files):
            return files
    except (ValueError, KeyError, TypeError, AttributeError):
        pass
    raise Unsupported(f"its {_INDEX} is not valid")
