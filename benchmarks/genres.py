"""The genre method `best` against scikit-learn's tf-idf with LinearSVC, by leave-one-out on DIR/<genre>/<script>.txt.

Both start from the texts in memory. The peer counts words once, and refits its weights and classifier in each fold.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from benchmarks.measure import Figure
from wordhint.classify.genres.best import BestModel
from wordhint.classify.genres.script import count_script
from wordhint.errors import WordhintError
from wordhint.ngrams.counts import Integers
from wordhint.sources.files import read_text
from wordhint.sources.genre_folders import find_scripts

Classifier = Callable[[Sequence[str], Integers], Integers]

_WORK = "genres, leave-one-out"
_PEER = "scikit-learn"


def run(folder: Path) -> Iterator[Figure]:
    try:
        scripts = find_scripts(folder).genres
    except WordhintError as error:
        yield Figure(_WORK, note=str(error))
        return
    _, genres, sizes = np.unique(list(scripts.values()), return_inverse=True, return_counts=True)
    if sizes.min() < 2:
        yield Figure(_WORK, note="a genre has only one script")
    elif not find_spec("sklearn"):
        yield Figure(_WORK, note=f"{_PEER} is not installed")
    else:
        texts = [read_text(path) for path in scripts]
        peer = _load_peer()
        (seconds, right), (peer_seconds, peer_right) = _measure(_best, texts, genres), _measure(peer, texts, genres)
        yield Figure(f"{_WORK} of {len(texts)} scripts", seconds, "s", _PEER, peer_seconds)
        yield Figure(f"{_WORK} accuracy", right, "%", _PEER, peer_right)


def _measure(classifier: Classifier, texts: Sequence[str], genres: Integers) -> tuple[float, float]:
    """CPU seconds and the percentage right. The peer takes minutes, so there is one round."""
    start = time.process_time()
    predicted = classifier(texts, genres)
    return time.process_time() - start, 100 * float(np.mean(predicted == genres))


def _best(texts: Sequence[str], genres: Integers) -> Integers:
    scripts = [count_script("A script", str(genre), text) for text, genre in zip(texts, genres, strict=True)]
    predicted: Integers = BestModel(scripts, genres).left_out_scores().argmax(axis=1)
    return predicted


def _load_peer() -> Classifier:
    from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
    from sklearn.model_selection import LeaveOneOut, cross_val_predict
    from sklearn.pipeline import make_pipeline
    from sklearn.svm import LinearSVC

    pipeline = make_pipeline(TfidfTransformer(sublinear_tf=True), LinearSVC(random_state=0))
    return lambda texts, genres: cross_val_predict(
        pipeline, CountVectorizer().fit_transform(texts), genres, cv=LeaveOneOut()
    )
