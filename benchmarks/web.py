"""The playground over HTTP: how long a keystroke waits for its reply, alone and in a crowd."""

import json
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlsplit

from benchmarks.measure import WORDHINT, Figure
from wordhint.sources.files import read_text, text_files

KEYS = 200
TYPISTS = 50
CROWD_KEYS = 50
KEY_SECONDS = 0.2
"""Sixty words a minute."""


def run(folder: Path) -> Iterator[Figure]:
    text = read_text(max(text_files([folder]), key=lambda path: path.stat().st_size))
    with _playground() as address:
        for model, length in [("default", KEYS), ("katz", KEYS), ("default", 3_000), ("default", 50_000)]:
            if length <= len(text):
                waits = _type(address, text[:length], KEYS, model)
                yield Figure(f"Playground reply, {model} model, {length:,} characters", median(waits) * 1000, "ms")

        def typist(number: int) -> list[float]:
            time.sleep(number * KEY_SECONDS / TYPISTS)
            start = number * (len(text) - KEYS) // TYPISTS
            return _type(address, text[start : start + KEYS], CROWD_KEYS, "default", KEY_SECONDS)

        with ThreadPoolExecutor(TYPISTS) as pool:
            waits = [wait for own in pool.map(typist, range(TYPISTS)) for wait in own]
        crowd = f"Playground, {TYPISTS} typists at {1 / KEY_SECONDS:.0f} keys a second"
        yield Figure(f"{crowd}: median reply", median(waits) * 1000, "ms")
        yield Figure(f"{crowd}: 99th percentile", quantiles(waits, n=100)[-1] * 1000, "ms")
        yield Figure(f"{crowd}: errors", TYPISTS * CROWD_KEYS - len(waits), f"of {TYPISTS * CROWD_KEYS}")


@contextmanager
def _playground() -> Iterator[str]:
    command = [*WORDHINT, "web", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield urlsplit(server.stdout.readline()).netloc
        finally:
            server.terminate()


def _type(address: str, text: str, keys: int, model: str, pace: float = 0) -> list[float]:
    """The seconds that each of the text's last keys waited. A key whose request fails has none."""
    waits = []
    with closing(HTTPConnection(address, timeout=10)) as connection:
        for cursor in range(len(text) - keys, len(text)):
            body = json.dumps({"before": text[:cursor], "model": model}).encode()
            start = time.perf_counter()
            try:
                connection.request("POST", "/api/suggest", body, {"Content-Type": "application/json"})
                if "suggestions" in json.load(connection.getresponse()):
                    waits.append(time.perf_counter() - start)
            except (OSError, HTTPException, ValueError):
                connection.close()
            time.sleep(max(0, start + pace - time.perf_counter()))
    return waits
