"""What each format leaves as prose."""

import pytest

from outline import outline
from wordhint.text.formats.registry import _CODE, _DOCUMENTS, format_of, is_prose_file

CASES = {
    "plaintext": [
        ("See https://example.org/a_b?c=1, or www.example.org.", "See ? , or ? ."),
        ("Write to ana.b+c@example.org (or mailto:x@example.org) @home", "Write to ? (or ? ) @home"),
        ("\x1b[1;32mGreen\x1b[0m words", "Green words"),
        ("Awww. *Stars* and `ticks` stay", "Awww. *Stars* and `ticks` stay"),
        ("請看https://example.org/a。謝謝", "請看 ? 。謝謝"),
    ],
    "markdown": [
        ("A *hard*\nwrapped __line__ of ~~old~~ snake_case", "A hard wrapped line of old snake_case"),
        ("# Title\nText\n\nOther\n=====\nMore", "Title | Text | Other | More"),
        ("- one\n- [x] two\n  more\n1. three", "one | two more | three"),
        ("> quoted\n> on\n>\n> again", "quoted on | again"),
        ("| a | b |\n|---|---|\n| c | d |", "a | b | --- | --- | c | d"),
        ("Use `a b` or ``c ` d`` now", "Use ? or ? now"),
        ("Before\n```sh\nls\n\ncd\n```\nAfter", "Before | After"),
        ("````\n```\n\ncode\n````\nAfter", "After"),
        ("Text\n\n    code\n\nAfter", "Text | After"),
        ("1. Item\n\n    still prose\n\n    ```\n    a\n\n    b\n    ```\n\n        code\n", "Item | still prose"),
        ("> ```\n> code\n\nAfter", "After"),
        ('See [the docs](a_(b) "Title") and ![a cat][c] now[^1]\n\n[c]: cat.png', "See the docs and a cat now"),
        ("So $x + y$ costs $5 or $6\n\n$$\na b\n$$\nEnd", "So ? costs $5 or $6 | ? End"),
        ("---\ntitle: A b\n\ntags: [c]\n---\nText", "A b | Text"),
        ("+++\ntitle = 'A'\n+++\nText", "A | Text"),
        ("---\n\n# Title\n\n---\nText", "Title | Text"),
        ('A <b class="c d">bold</b> <kbd>Esc</kbd> <!-- no --> caf&eacute; <x@y.org>', "A bold ? café ?"),
        ("<!--\nno\n\nnor\n-->\nText\n\n<pre>\na\n\nb\n</pre>\nEnd", "Text | End"),
        ("*Hamlet*'s father has `list`s and `x`’s", "Hamlet's father has ? and ?"),
        ("import A from './a'\n\nSo\n\\begin{align*}\nx y\n\\end{align*}\nholds", "So ? holds"),
        ("!!! note\n\n    Take care\n", "Take care"),
        ("A `half typed\n\nAnd `this` too", "A ? typed | And ? too"),
        ("- a `half typed\n- and `this` too", "a ? typed | and ? too"),
        ("A [link](htt and <span more", "A link and | more"),
        ("Text\n\n```py\nimport os\n\nos.sep", "Text"),
        ("---\ntitle: Half\n\nThe text goes on", "Half | The text goes on"),
        ("An ![image](data:" + "Ab3+" * 9000 + ") here", "An image ? here"),
    ],
    "rst": [
        ("=====\nTitle\n=====\nSome *text*\nhere ``a b`` and :func:`c`", "Title | Some text here ? and ?"),
        ("See `the docs <https://a.org>`_ and `this`_ [1]_ |x|", "See the docs and this ?"),
        ("Run::\n\n    code\n\n    more\n\nAfter", "Run:: | After"),
        ("- Run::\n\n    code\n\n  After\n- Next", "Run:: | After | Next"),
        (".. code-block:: c\n   :linenos:\n\n   int a;\n\n.. note:: Take\n   care", "Take care"),
        (".. figure:: a.png\n   :width: 3 em\n\n   A caption\n\n.. a comment\n   here\n\n.. _x: y", "A caption"),
        (">>> print(a)\nresult\n\n:Author: Some one", "Some one"),
        ("A ``half typed\n\nAnd :re more", "A ? typed | And ? more"),
    ],
    "asciidoc": [
        ("= Title\n:toc: left\n\n[[id]]\n== Part\nSome *text*\n_here_ `a b`", "Title | Part | Some text here ?"),
        ("[source,c]\n----\nint a;\n\n....\n----\nAfter", "After"),
        ("[source]\nint a;\n\n literal\n\n// no\n////\nnor\n\nthis\n////\nText", "Text"),
        ("[NOTE]\n.Head\n====\nTake care\n====\nTIP: Look", "Head | Take care | Look"),
        ("* one\n  more\n** two\nTerm:: meaning", "one more | two Term | meaning"),
        (
            "See https://a.org[the docs] and <<id,this part>> or <<id>>(((a, b))) {x}",
            "See the docs and this part or ? ?",
        ),
        ("image::a.png[A b]\n|===\n|a |b\n|===\nSo stem:[x y] is +c d+", "a | b | So ? is ?"),
        (":to\n\n[sour\n\nimage::fo\n\nTerm::\n  meaning", "Term | meaning"),
        ("Title\n-----\nText\n\nRun this:\n----\nls\n----", "Title | Text | Run this:"),
    ],
    "latex": [
        ("\\documentclass[a4]{article}\n\\usepackage{a, b}\n\\begin{document}\nText\n\\end{document}", "Text"),
        ("\\section{A \\emph{b}}\\label{c}\nSome \\textbf{bold}\ntext % no\n% nor\non", "A b | Some bold text on"),
        ("So $a b$ and \\(c\\) or \\[ d \\] costs 5\\% \\cite[p. 3]{a, b}~too", "So ? and ? or ? costs 5 ? too"),
        ("A\n\\begin{align*}\nx y\n\\end{align*}\nB \\verb|$ %| C", "A | B ? C"),
        ("\\begin{verbatim}\na $\n\nb\n\\end{verbatim}\nAfter", "After"),
        ("\\begin{tabular}{l l}\na & b \\\\ c\n\\end{tabular}\\item one \\item two", "a | b | c | one | two"),
        ("\\href{https://a.org/%20}{the docs} \\textcolor{red}{so red} \\foo{a=b c}", "the docs so red ?"),
        ("\\newcommand{\\a}[1]{b c}\\def\\d#1{e f}Text", "Text"),
        ("Sch\\\"on, gar\\c{c}on, Stra\\ss e, {\\'e}t\\'{e}, na\\\"\\i ve", "Schön , garçon , Straße , été , naïve"),
        ("A $half typed\n\nAnd $x$ \\cite{key more\n\nEnd", "A ? typed | And ? ? more | End"),
        ("\\begin{equation}\nx y\n\nText", "Text"),
        (
            "\\documentclass[a4,\n twoside]{book}\n\\lstdefinestyle{my own}{\n frame=single, % }\n\n numbers left}\n"
            "\\newenvironment{a}\n  {b c}\n  {d e}\n\n\\foo{not this}\n\\title{The\ntitle}\n"
            "\\begin{document}\n\\foo{but this}",
            "The title | but this",
        ),
        ("\\documentclass{book}\n\\usepackage{half\n\n\\begin{document}\nText", "Text"),
        ("\\documentclass{book}\nStarted too early", "Started too early"),
        ('Gr"o"se f"ur Donau"=Schiff "and" M\\"uller\'s', 'Größe für Donau-Schiff "and" Müller\'s'),
        ("So {\\small a} \\glqq b\\grqq{} \\foreignlanguage{french}{c} \\vskip 2em plus 1pt d", "So a b c d"),
        ("A\n\\iffalse\nold\n\nolder\n\\fi\nB", "A | B"),
        ("A \\lstinline[language=C]|b c| \\mintinline{c}|d e| \\begin{IEEEeqnarray}{c}f\\end{IEEEeqnarray}", "A ? ?"),
        ("See \\cite{one, two and \\includegraphics[wid then", "See ? and | then"),
    ],
    "html": [
        ("<!DOCTYPE html><title>Head</title><p>Some <em>more</em>\ntext<p>Next", "Head | Some more text | Next"),
        ('<a href="a b" title="c > d">Link</a> <code>a <b>b</b></code> caf&eacute; l&#39;eau', "Link ? café l'eau"),
        ("<script>a < b\n\n'<p>c'</script><style>p {}</style><pre>a\n\nb</pre><!-- a\n\nb -->Text", "Text"),
        ("<ul><li>one<li>two</ul><table><tr><td>a<td>b", "one | two | a | b"),
        ('<p>A <code>half</p><p>Next <a href="x\n\n<p>End', "A ? | Next | End"),
        ("Un caf&eacute;-cr&egrave;me <%= a b %> au caf&eac", "Un café-crème ? au caf ?"),
        ("<![odd]>a < b &# c & d", "a < b &# c & d"),
    ],
    "gitcommit": [
        (
            "fix(ui): Mend `a b`\n\nIt was\nbroken\n\nSigned-off-by: A <a@b.org>\n# Please enter",
            "Mend ? | It was broken",
        ),
        ("Mend\n# ------------------------ >8 ------------------------\ndiff\n\n+new words", "Mend"),
        (
            "Mend\n\n  * one that\n    wraps\n1) two\n\n    code\n\nRun:\n\tmake\n; Please",
            "Mend | one that wraps | two | Run",
        ),
        ("Mend\n\ndiff --git a/x b/x\n\n+new words", "Mend"),
    ],
    "python": [
        ('#!/bin/python\n# One long\n# thought\n#\n# Two\nx = "# no"  # three', "One long thought | Two | three"),
        ('def f():\n    """Say `a`.\n\n    More\n    here.\n\n    >>> f()\n    1\n    """\n', "Say ? . | More here."),
        ('x = """\nno\n\n# nor\n"""\n# yes\ny = 1  # noqa: E501', "yes"),
        ('x = "half\n\n# Still read', "Still read"),
    ],
    "javascript": [
        ("/**\n * Add two\n * things.\n *\n * @param a the first\n */\nf('//no')", "Add two things. | the first"),
        ("/* One\n\ntwo */ a = `\n\n// no ${b}\n\n`; // three\n// f(x);", "One | two | three"),
        ('a = "half;\n\n// Still read', "Still read"),
    ],
    "c": [("#include <a.h>\n/* It is `a' or\n   it's `b' */\nint a; // two", "It is ? or it's ? | two")],
    "rust": [("/// One\n/// more\nfn f<'a>() {} /* two\n\nthree */", "One more | two | three")],
    "perl": [("=head1 Name\n\nSome text\n\n=cut\n\nmy $a; # two", "Name | Some text | two")],
}


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("language_id", "text", "expected"), [(id, *case) for id in CASES for case in CASES[id]])
def test_prose(language_id, text, expected, newline):
    assert outline(language_id, text.replace("\n", newline)) == expected


@pytest.mark.parametrize("name", [name for name in _CODE if name != "json"])
def test_each_programming_language_has_its_comments_read(name):
    format = format_of(name, None)
    assert format.is_code
    assert outline(name, format.comment.replace("{}", "some words") + "\nvalue\n") == "some words"


@pytest.mark.parametrize("language_id", ["plaintext", *_DOCUMENTS, "mail", "python", "c"])
@pytest.mark.parametrize(
    "trouble",
    [
        "a" * 100_000,
        "a\0b \ud800 " * 100,
        " " * 10_000,
        "> - " * 3000 + "a",
        "<div><b>" * 3000,
        "\\emph{" * 3000 + "}" * 3000,
        "[*(" * 3000 + ")*]" * 3000,
    ],
    ids=["long word", "NUL and surrogate", "spaces", "quotes", "tags", "braces", "brackets"],
)
def test_the_text_after_trouble_is_still_read(language_id, trouble):
    format = format_of(language_id, None)
    last = format.comment.replace("{}", "The end") if format.is_code else "The end"
    assert outline(language_id, f"{trouble}\n\n{last}").endswith("The end")


def test_a_comment_goes_on_past_a_cut_within_its_line():
    assert outline("latex", "Text % " + "Not this. " * 900 + "\nEnd") == "Text End"
    assert outline("python", "# " + "Read this. " * 900).count("Read this.") == 900


@pytest.mark.parametrize(
    ("language_id", "file_name", "expected"),
    [
        ("markdown", "notes.txt", "markdown"),
        ("restructuredtext", None, "rst"),
        ("plaintext", "Book.ADOC", "asciidoc"),
        (None, "C:\\repo.x\\.git\\COMMIT_EDITMSG", "commit"),
        ("typescriptreact", None, "typescript"),
        ("unheard-of", "a.tex", "latex"),
        (None, "README", "plain"),
        ("markdown", "a.mdx", "mdx"),
        ("plaintext", "/tmp/neomutt-my.host-1000-4711-1234567", "mail"),
        ("plaintext", "mutt-notes.txt", "plain"),
        ("scminput", None, "commit"),
    ],
)
def test_the_format_comes_from_the_language_id_else_the_name(language_id, file_name, expected):
    assert format_of(language_id, file_name).name == expected


def test_only_documents_are_prose_files():
    names = ["a.TXT", "a.md", "a.py", "a.json", "a.png", "LICENSE", "a.eml", "a.org"]
    assert [name for name in names if is_prose_file(name)] == ["a.TXT", "a.md", "a.org"]
