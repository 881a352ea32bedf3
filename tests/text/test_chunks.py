import random

from wordhint.languages.rules import rules_of
from wordhint.text.chunks import cut_into_chunks
from wordhint.text.tokens import short_tokens, tokenize


def test_a_long_text_gives_the_same_tokens_as_the_short_way():
    pick = random.Random(1)
    pieces = [*"abÉl'.,-1\0\ud800\x1a\x1e\x1f\xa0\t\r", "abcdefgh", "abcdefghijklmnop", "語", *" \n" * 3]
    prose = "".join(pick.choices(pieces, k=400_000))
    tokens = tokenize(prose, rules_of("en"))
    assert [tokens.forms[index] for index in tokens.ids] == short_tokens(prose + " .", rules_of("en"))


def test_chunks_that_share_their_first_bytes_stay_apart():
    words = ["a", "a\0", "abcdefgh", "abcdefghi", "abcdefghijklmnop", "abcdefghijklmnopq", "abcdefghijklmnopr"] * 9000
    chunks = cut_into_chunks(" ".join(words))
    assert [chunks.distinct[index] for index in chunks.ids] == [".", *words, "."]
