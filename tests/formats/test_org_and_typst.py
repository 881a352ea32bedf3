import pytest

from outline import outline

CASES = {
    "org": [
        ("#+TITLE: The title\n#+OPTIONS: toc:nil\n* TODO [#A] Head [1/2] :work:home:\nText", "The title | Head | Text"),
        ("* A\nSCHEDULED: <2026-01-02 Fri>\n:PROPERTIES:\n:ID: a-b\n:END:\n# no\n: nor\nText", "A | Text"),
        ("#+BEGIN_SRC sh\necho a\n\nb\n#+END_SRC\n#+begin_quote\nSaid\n#+end_quote", "Said"),
        ("#+begin_src sh\nhalf typed\n\nstill\n* Next", "Next"),
        ("#+begin_src org\n,#+end_src\nstill\n#+end_src\n~[[a]]~ or `a-b' [[*Long\nhead]]", "? or ? ?"),
        ("A /slanted/ *bold* _low_ +old+ =a b= ~c~ and/or x = y", "A slanted bold low old ? ? and/or x = y"),
        (
            "See [[https://a.org][the docs]] or [[file:a b.org]] [fn:1] now[fn:: A note]",
            "See the docs or ? now | A note",
        ),
        ("- [X] one\n- term :: meaning\n1) two\n| a | b |\n|---+---|", "one | term | meaning | two | a | b"),
        ("So $a b$ on <2026-01-02 Fri>\n\\begin{equation}\nx y\n\\end{equation}\nEnd", "So ? on ? | End"),
    ],
    "typst": [
        (
            '#import "a.typ": b, c\n#set page(\n  paper: "a4",\n\n  fill: none,\n)\n// no\n= Head <label>\nText',
            "Head | Text",
        ),
        ('A #emph[fine *bold*] #link("https://a.org")[link] to #name and @ref, ok', "A fine bold link to ? and ? , ok"),
        (
            '#table(columns: 2, [One], [Two], "three")\n#figure(image("a b.png"), caption: [The cat])',
            "One | Two | The cat",
        ),
        ("#let f(x) = {\n  let y = x\n\n  [Inner text]\n}\nAfter", "Inner text | After"),
        ('#show: paper.with(title: "The title", font: "Some Font")\nText', "The title | Text"),
        ("#if a == b [Yes] else [No] then #for x in y { x } more", "Yes | No | then | more"),
        ("So $a b$ and `c d` /* no /* nor */ this */ end\n```py\na\n\nb\n```\nAfter", "So ? and ? end | After"),
        (
            "- one\n+ two\n/ Term: meaning\nText#footnote[A note] \\# on",
            "one | two | Term | meaning Text | A note | on",
        ),
        ("A $half typed\n\nText", "A ? Text"),
    ],
}


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(("kind", "text", "expected"), [(kind, *case) for kind in CASES for case in CASES[kind]])
def test_prose(kind, text, expected, newline):
    assert outline(kind, text.replace("\n", newline)) == expected
