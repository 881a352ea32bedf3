import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lsprotocol.types import Position, Range

from lsp_client import offset_of, position_of, started
from wordhint_server.positions import Positions

ENCODINGS = ["utf-8", "utf-16", "utf-32"]
texts = st.text("ab é語🙂\r\n\x0c\u2028\x00", max_size=14)
positions = st.fixed_dictionaries({"line": st.integers(0, 4), "character": st.integers(0, 14)})
edits = st.tuples(positions, st.none() | positions, texts, positions)


@pytest.mark.parametrize("encoding", ENCODINGS)
@settings(max_examples=250)
@given(text=texts, edits=st.lists(edits, max_size=6))
def test_positions_follow_edits_like_the_naive_model(encoding, text, edits):
    index = Positions(lambda start, end: text[start:end], len(text), encoding)
    for first, second, new, probe in edits:
        span = {"start": first, "end": second or first}
        start, end = sorted(offset_of(text, position, encoding) for position in span.values())
        assert index.offsets(Range(Position(**span["start"]), Position(**span["end"]))) == (start, end)
        text = text[:start] + new + text[end:]
        index.edited(start, end, new)
        for offset in range(len(text) + 1):
            if text[offset - 1 : offset + 1] != "\r\n":
                assert index.position(offset) == position_of(text, offset, encoding)
        assert index.offset(Position(**probe)) == offset_of(text, probe, encoding)


def test_typing_in_a_long_line_reads_only_what_is_near():
    text, read = "é" * 100_000, []
    index = Positions(lambda start, end: read.append(end - start) or text[start:end], len(text), "utf-8")
    assert index.offset(Position(0, 100_000)) == 50_000
    read.clear()
    text = text[:50_000] + "語" + text[50_000:]
    index.edited(50_000, 50_000, "語")
    assert index.offset(Position(0, 100_003)) == 50_001
    assert index.position(49_999) == {"line": 0, "character": 99_998}
    start, end = index.offsets(Range(Position(0, 100_000), Position(0, 100_003)))
    text = text[:start] + text[end:]
    index.edited(start, end, "")
    assert index.offset(Position(0, 100_000)) == 50_000
    assert sum(read) < 100


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_the_server_speaks_each_encoding_with_each_line_ending(home, encoding):
    with started(home, encoding=encoding) as editor:
        assert editor.capabilities["positionEncoding"] == encoding
        for newline in ("\n", "\r\n", "\r"):
            tab = editor.tab(f"🙂 語 We met\x0c at\u2028 the café.{newline}é🙂 ‸{newline}")
            tab.type("Thank you veryy")
            tab.edit(tab.cursor - 1, tab.cursor, " mu")
            item = tab.items()[0]
            assert (tab.marked(item["textEdit"]), item["label"]) == ("mu", "much")
