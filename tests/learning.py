"""Texts to learn, and a look at the store through plain `sqlite3`."""

import random
import sqlite3
from contextlib import closing
from pathlib import Path

from wordhint.learn import personal_layer, workspace_layer
from wordhint.models.loading import user_models
from wordhint_store.location import database_path

PROJECT = Path(__file__).parent.parent
ENGLISH = "We walked along the river in the morning and talked about what we would do when the summer was over. "
GERMAN = "Danach fahren wir mit dem Zug in die Stadt, weil das Wetter heute viel zu schlecht für eine Wanderung ist. "


def detector():
    return user_models().detector()


def learn(paths, *options, **more):
    return personal_layer.learn(paths, detector, personal_layer.Options(*options, **more))


def sync_workspace(root, *progress):
    """Whether counts changed."""
    return any([step.changed_counts for step in workspace_layer.sync_workspace(root, detector, *progress)])  # noqa: C419


def sync_files(root, paths):
    return any([step.changed_counts for step in workspace_layer.sync_files(root, paths, detector)])  # noqa: C419


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def random_text(words, seed=0, vocabulary=300):
    """Sentences of made-up words, some far commoner than others."""
    pick = random.Random(seed)
    stock = ["".join(random.Random(rank).choices("abcdeéfghü", k=2 + rank % 6)) for rank in range(vocabulary)]
    chosen = pick.choices(stock, [1 / (rank + 1) for rank in range(vocabulary)], k=words)
    return " ".join(word + pick.choice(["", "", "", "", "", "", ",", "."]) for word in chosen)


def query(sql, *values):
    with closing(sqlite3.connect(database_path())) as database:
        return database.execute(sql, values).fetchall()


def stored(table="word_ngrams", language="en", name="%"):
    """The counts of one language, over the sources whose paths end in `name`."""
    key = "spelling" if table == "spellings" else "ngram"
    return dict(
        query(
            f"SELECT {key}, sum(count) FROM {table} JOIN parts ON parts.id = part_id "
            "JOIN sources ON sources.id = source_id WHERE language = ? AND path LIKE ? GROUP BY 1",
            language,
            f"%{name}",
        )
    )


def learned_files():
    return {Path(path).name for (path,) in query("SELECT path FROM sources JOIN parts ON source_id = sources.id")}


def store_bytes():
    return b"".join(path.read_bytes() for path in database_path().parent.iterdir()).lower()
