"""A buffer after any edits is the same as one read afresh."""

import random
from dataclasses import replace

import pytest

from wordhint.text.buffer import Buffer
from wordhint.text.formats.format import State
from wordhint.text.formats.registry import PLAIN, format_of

WORDS = ["the ", "quick ", "café ", "don’t ", "end. ", "so, ", "a", "x ", "well-kept ", "A. ", " ", "🙂", "我們。"]
SHARED = ["\n", "\n", "\n\n", "\n\n", "\r\n", "\r", "    ", "\t", "\0", "\ud800", "\f", "\x1e", "---\n", "a: b\n"]
ADDRESSES = ["\x1b[1m", "http://", "www.", "@", "a.org", ".", ":", "/"]
MARKUP = {
    "plaintext": "",
    "markdown": '```\n|~~~\n|`|``|*|_|# |- |1. |> |[|]|](|)|(|"|<b>|<|>|<!--|-->|<pre>|</pre>|<div>|$|$$|\\|===\n|&amp;'
    '|&|;|=|!!! |]: |{{|}}|%%|[[|]]|??? |=== "|[^1]: |:::'
    "|{% highlight %}|{% endhighlight %}|<Tabs>|<Map a={|}|{#"
    "|title: |import A from 'a'|export const a = {|#|^|==",
    "mdx": "```\n|`|- |> |<Tabs>|</Tabs>|<a b={|<|>|{|}|{/*|*/}|'|\"|import A from 'a'|export const a = |$|[|]",
    "quarto": "```{r}\n|```\n|::: {.a}\n|:::\n|@|[@|]|{|}|{{< |>}}|$$|lang: ",
    "org": "* |TODO |#+begin_src |#+end_src|#+TITLE: |# |: |:PROPERTIES:\n|:END:\n|:tag:|[[|][|]]|=|~|/|+|- |$|[fn:|]"
    "|\\begin{a}|\\end{a}|{{{|}}}|<2026-01-02|>",
    "typst": '#|#set |#let |#if |else |#emph|#table(|(|)|[|]|{|}|"|$|`|```|//|/*|*/|= |- |/ |<a>|@|\\|;|title: "',
    "mail": "From: |Subject: |> |-- \n|wrote:|--b\n|--b--\n|Content-Type: multipart/mixed; boundary=b\n|=C3|=\n|=?|?="
    "|Content-Type: text/html\n|Content-Transfer-Encoding: base64\n|Content-Transfer-Encoding: quoted-printable\n|<b",
    "po": '\nmsgid "|\nmsgstr "|\nmsgstr[1] "|"|"\n"|\\|\\n|\\u00e9|#|%s|%|{|}|&|<b>|`|_',
    "srt": "1\n|00:00:01,000 --> 00:00:02,000\n|<i>|<|>|{\\an8}|- |&amp;",
    "ass": "\nDialogue: 0,0,0,a,,0,0,0,,|,|{|}|\\N|{\\p1}",
    "rst": "::|.. |.. note:: |.. code:: c\n|`|``|`_|:ref:|:|<|>|>>> |*|_|====\n|- |(a) |\\",
    "asciidoc": "----\n|-------\n|....\n|////\n|```\n|[source]\n|[|]|`|+|= |* |//|<<|>>|,|(((|)))|link:|::|#|\"|'|{|}",
    "latex": "\\begin{verbatim}|\\end{verbatim}|\\begin{equation}|\\end{equation}|\\begin{|$|$$|\\[|\\]|\\(|\\)|%|{|}"
    '|[|]|\\emph|\\cite|\\section|\\foo|\\verb|+|\\|\\"|\\c |\\ss |=|&|\\documentclass|\\begin{document}|\\title'
    '|\\iffalse |\\fi |"|\\vskip 1em',
    "html": "<p>|</p>|<b>|<|>|</|<a href=|\"|'|<!--|-->|<![|<!|<?|<pre>|</pre>|<code>|</code>|<script>|</script>"
    "|&eacute;|&|&#|;|$$|{{|}}",
    "gitcommit": "#|# ------ >8 ------\n|Signed-off-by: |fix: |`|- ",
    "python": "# |# |\"\"\"|'''|\"|'|def f():|x = |(|)|\\|>>> |`|f|{|}|:param |@param |;",
    "javascript": "// |// |/* |*/|`|${|}|\"|'|/|(|;|\\| * |@see |<b ",
    "c": '// |/* |*/|"|\\|#if 0\n|#endif\n|#define |int f() {|}|;',
    "rust": '/// |// |/* |*/|"|\'|r#"|#[|]',
}


def random_text(rng, language_id, length):
    markup = MARKUP[language_id].split("|") + SHARED + ADDRESSES
    share = rng.choice([0.01, 0.1, 0.5])
    return "".join(rng.choice(markup if rng.random() < share else WORDS) for _ in range(length))


def check_random_edits(language_id, seed):
    rng = random.Random(seed)
    format = format_of(language_id, None)
    text = random_text(rng, language_id, rng.choice([0, 20, 100, 900]))
    buffer = Buffer(text, format)
    end = 0
    for _ in range(30):
        start = min(end, len(text)) if rng.random() < 0.5 else rng.randint(0, len(text))
        end = min(len(text), start + rng.choice([0, 0, 0, 1, 1, 4, 60, 3000] if seed % 2 else [0, 0, 1]))
        new = rng.choice([rng.choice("abe .,-'"), random_text(rng, language_id, rng.choice([0, 1, 1, 5]))])
        before, text = text, text[:start] + new + text[end:]
        buffer.edit(start, end, new)
        assert buffer.slice(0, len(buffer)) == text
        assert buffer.read_on(len(text))
        prose = "".join(block.prose for block in buffer.blocks)
        assert prose == format.prose(text), (before[max(0, start - 60) : start], before[start : end + 60], new)
        assert [len(block.prose) for block in buffer.blocks] == [len(block.text) for block in buffer.blocks]
        end = start + len(new)
        index, at = buffer.locate(end)
        assert buffer.start_of(index) == sum(len(block.text) for block in buffer.blocks[:index]) == end - at
        assert buffer.slice(start, end) == new


@pytest.mark.parametrize("language_id", MARKUP)
def test_any_edits_give_the_same_text_and_prose_as_a_fresh_read(language_id):
    for seed in range(6 if format_of(language_id, None).is_code else 20):
        check_random_edits(language_id, seed)


def check_plain_typing(language_id, seed):
    """Plain words typed among dense markup, where the short cut past the reader is most at risk."""
    rng = random.Random(seed)
    format = format_of(language_id, None)
    markup = [*MARKUP[language_id].split("|"), "\n", " "]
    text = "".join(rng.choice(markup) if rng.random() < 0.6 else "a bb c d " for _ in range(10))
    buffer = Buffer(text, format)
    for _ in range(15):
        start = rng.randint(0, len(text))
        end, new = min(len(text), start + rng.choice([0, 1, 2])), rng.choice(["", *"x .,!?", "x'x", "x-x", "www."])
        before, text = text, text[:start] + new + text[end:]
        buffer.edit(start, end, new)
        buffer.read_on(len(text))
        assert "".join(block.prose for block in buffer.blocks) == format.prose(text), (before, text)


@pytest.mark.parametrize("language_id", MARKUP)
def test_typing_plain_words_gives_the_same_prose_as_a_fresh_read(language_id):
    for seed in range(50):
        check_plain_typing(language_id, seed)


def counting(language_id):
    """A format whose reader notes the pieces that it is given."""
    pieces, real = [], format_of(language_id, None)

    def reader(piece, opened):
        pieces.append(piece)
        return real.reader(piece, opened)

    return replace(real, reader=reader), pieces


@pytest.mark.parametrize("separator", ["\n\n", "\n", " "])
def test_an_edit_reads_only_its_block_and_plain_words_need_no_reader(separator):
    format, pieces = counting("markdown")
    rng = random.Random(1)
    sentences = (f"This is *one* of {'many ' * rng.randrange(20)}in a long text." for _ in range(5000))
    buffer = Buffer(separator.join(sentences), format)
    before = list(buffer.blocks)
    index = len(before) // 2
    cursor = buffer.start_of(index) + before[index].text.index("long")
    pieces.clear()
    for offset, key in enumerate("ver"):
        buffer.edit(cursor + offset, cursor + offset, key)
    assert pieces == []
    buffer.edit(cursor, cursor, "`")
    assert len(pieces) <= 4
    assert [at for at, block in enumerate(buffer.blocks) if block is not before[at]] == [index]
    assert max(len(block.text) for block in buffer.blocks) < 2100


@pytest.mark.parametrize("language_id", MARKUP)
def test_tiny_paragraphs_read_the_same_together_as_one_by_one(language_id):
    rng, format = random.Random(1), format_of(language_id, None)
    markup = MARKUP[language_id].split("|")
    words = ["Yes", "a", "no.", "two words", "it's", "x1", "A.", "import a", "TODO"]
    pieces = [rng.choice(markup if rng.random() < 0.03 else words).strip() + "x" * rng.randrange(2) for _ in range(400)]
    pieces = [(piece or "x") + rng.choice(["\n\n", "\n\n", "\r\n\r\n"]) for piece in pieces]
    one_by_one, state = "", State()
    for piece in pieces:
        block = format.block(piece, state)
        one_by_one, state = one_by_one + block.prose, block.after
    buffer = Buffer("".join(pieces), format)
    assert len(buffer.blocks) < len(pieces) / 10
    buffer.read_on(len(buffer))
    assert "".join(block.prose for block in buffer.blocks) == one_by_one
    for _ in range(20):
        at = rng.randrange(len(buffer))
        buffer.edit(at, at + rng.randrange(2), rng.choice([*markup, "\n", "a", " "]))
        buffer.read_on(len(buffer))
        assert "".join(block.prose for block in buffer.blocks) == format.prose(buffer.slice(0, len(buffer)))


def test_a_new_line_in_a_log_leaves_later_blocks_alone():
    buffer = Buffer("".join(f"12:00:{number:05} INFO request served\n" for number in range(5000)), PLAIN)
    later = buffer.blocks[1:]
    buffer.edit(0, 0, "12:00:00000 INFO request served\n")
    assert all(old is new for old, new in zip(later, buffer.blocks[-len(later) :], strict=True))


def test_source_code_is_read_only_around_the_cursor_until_all_is_asked_for():
    format, pieces = counting("python")
    function = 'def f():\n    """One line.\n\n    Some words\n    """\n    return 1\n\n\n'
    buffer = Buffer(function.replace("return 1", "return " + "1 + " * 30) * 1000, format)
    text = buffer.slice(0, len(buffer))
    assert buffer.is_prose(text.rindex("words")) and not buffer.is_prose(text.rindex("turn"))
    assert sum(map(len, pieces)) < len(text) / 5
    assert not buffer.read_on(1000)
    assert buffer.read_on(len(text))
    assert "".join(block.prose for block in buffer.blocks).count("Some words") == 1000


def test_splitting_a_paragraph_leaves_the_next_alone():
    buffer = Buffer("One two.\n\nThree.", PLAIN)
    last = buffer.blocks[-1]
    buffer.edit(3, 4, "\n\n")
    assert [block.text for block in buffer.blocks] == ["One\n\n", "two.\n\n", "Three."]
    assert buffer.blocks[-1] is last


def test_a_block_that_keeps_growing_is_split():
    buffer = Buffer("some words ", PLAIN)
    for _ in range(2000):
        buffer.edit(len(buffer), len(buffer), "more ")
    assert max(len(block.text) for block in buffer.blocks) <= 2500


def test_a_title_that_outgrows_its_underline_opens_a_listing():
    buffer = Buffer("The new title\n-------------\nText", format_of("asciidoc", None))
    assert buffer.is_prose(len(buffer))
    buffer.edit(13, 13, " is long")
    assert not buffer.is_prose(len(buffer))


def test_closing_a_fence_gives_the_rest_back():
    buffer = Buffer("```\ncode\n\nProse again.\n\nAnd more.", format_of("markdown", None))
    assert not buffer.is_prose(len(buffer))
    buffer.edit(8, 8, "\n```")
    assert buffer.is_prose(len(buffer))


@pytest.mark.parametrize(
    ("language_id", "text"),
    [
        ("plaintext", "✓Hello✓ ✓https://a✗.org/b✗ and✓\n\n✓"),
        ("markdown", "# ✓Title✓\n\n- ✓an *✓it✓em* ✓`co✗de ✗x` [✓li✓nk](✗tar✗get) ✓\n\n```\n✗a ✗\n\n✗b\n```\n\n✓"),
        ("markdown", "a **✓b and c**✗"),
        ("markdown", "---\nlayout: A ✗b✗\ntitle: A ✓b✓\n---\nText ✓`half✗"),
        ("latex", "\\sec✗tion{✓Ti✓tle} a ✓$x ✗y$ \\cite{✗ke✗y} b✓ % note ✗"),
        ("html", '<p class="a ✗b">S✓ome ✓<b>✓bo✓ld</b> ✓caf&eac✗ute;✗ <code>✗x ✗</code><a href="✗'),
        ("python", '✗x = ✗"a ✗b"  # ✓a no✓te ✓\n✗def f():\n    """S✓ay ✓it."""\n    ✗ret✗'),
        ("gitcommit", "✓Fix ✓it\n\n✓\n# Please ✗enter"),
    ],
)
def test_where_suggestions_may_appear(language_id, text):
    buffer = Buffer(text.replace("✓", "").replace("✗", ""), format_of(language_id, None))
    seen, offset = "", 0
    for character in text:
        if character in "✓✗":
            seen += "✓" if buffer.is_prose(offset) else "✗"
        else:
            seen, offset = seen + character, offset + 1
    assert seen == text
