"""Markdown as sites and vaults write it, and the finer points of LaTeX, reST and comments in code."""

import pytest

from outline import outline

CASES = {
    "a.md": [
        (
            '??? note "More"\n\n    Take care\n\n    === "One tab"\n\n        Its text\n',
            "More | Take care | One tab | Its text",
        ),
        ('!!! tip inline end "A `b` title"\n    Body\n\n        code', "A ? title | Body"),
        ("???+ note\n    Open\n\n- Item\n\n    !!! note\n\n        Nested", "Open | Item | Nested"),
        (
            "/// note | Head\nBody\n///\n:::tip[Look here]\nText\n:::\n::: warning Mind it\n",
            "Head | Body | Look here | Text | Mind it",
        ),
        ("::: pkg.module\n    options:\n      show source: no\n\nText", "Text"),
        (
            "A[^1]\n\n[^1]: A note.\n\n    It goes on\n\nTerm\n:   Meaning\n\n    More",
            "A | A note. | It goes on | Term | Meaning | More",
        ),
        ("# One { #the-id }\n## Two {#id}\nA [b](c){ .big target=_blank } d\n{: .note}", "One | Two | A b d"),
        ("A\n\n{% highlight ruby %}\ndef a\n\n  puts 'b c'\n{% endhighlight %}\nB {% include a.html %} C", "A | B ? C"),
        (
            "{{< highlight go >}}\nfunc a\n\nreturn b\n{{< /highlight >}}\n\n{{% note %}}\nText\n{{% /note %}}",
            "? Text ?",
        ),
        ("`{% highlight %}` shows code\n\nText", "? shows code | Text"),
        ("See [[The note|its alias]] and ![[a b.png]] #tag/sub now ^block-id\n\n^another-id", "See ? and ? ? now"),
        ("See [[half typed name\nand [[1]](a) too", "See ? and 1 too"),
        ("A %%hidden%% b\n\n%%\nlong\n\ncomment\n%%\nText at 100%% ok", "A b | Text at 100%% ok"),
        ("```mermaid\n%% note\n```\n\nText", "Text"),
        (
            "> [!note]- The title\n> Its ==marked== body\n\nstatus:: Under way :smile:",
            "The title | Its marked body | Under way",
        ),
        (
            '{* ../docs/a.py hl[1] *}\n\n--8<-- "a b.md"\n\n*[HTML]: Hyper Text\n\nPress ++ctrl+alt++ now',
            "? | Press ? now",
        ),
        ("import Tabs from '@theme/Tabs';\n\n<Tabs>\n\n    Indented text\n\n</Tabs>", "Indented text"),
        ('---\ntitle: "The title"\ndescription: >-\n  Two\n  lines\nlayout: wide page\n---\n', "The title | Two lines"),
        ("\ufeff# Title\n<!-- wordhint: lang=de -->\nwordhint: lang=de\nText", "Title | Text"),
    ],
    "b.md": [
        (
            '# Head {/* #the-id */}\n{% include a.html width="50%" alt="b c" %} {{< a b="{c} d" >}} Text',
            "Head | ? ? Text",
        ),
        ('{{< tab name="a" codelang="sh" >}}\necho b\n\nc d\n{{< /tab >}}\n\nSee \\eqref{the-sum}', "See ?"),
    ],
    "a.mdx": [
        ("import A from '~/a-b.astro';\nimport {\n  B,\n  C,\n} from 'b';\n\nText", "Text"),
        ("export const a = {\n  b: 'c d',\n\n  e: `f }`,\n};\n\nexport the files", "export the files"),
        ("A\n\n<Map\n  at={{ city: 'old town' }}\n  on={(a) => b(a)}\n/>\n\nB", "A | B"),
        ('<Code code={`a b\n\nc d`} lang="js" />\n\nText', "Text"),
        (
            '<Tabs>\n  <TabItem label="a b">\n\n    Text\n\n    ```\n    a\n\n    b\n    ```\n\n  </TabItem>\n</Tabs>',
            "Text",
        ),
        (
            "It is {props.count} or {/* not this */} $x_{1}$ it's so\n\n{/*\nnor\n\nthis\n*/}\nEnd",
            "It is ? or ? it's so | End",
        ),
        ("A {half typed\n\nText", "A ? | Text"),
    ],
    "a.qmd": [
        ("```{r}\n#| label: fig-a\nplot(a)\n```\n\nSee @fig-a and [@key, p. 3] or `r 1 + 1`.", "See ? and or ? ."),
        (
            '::: {.callout-note appearance="simple"}\n## Head {#sec-a}\nText [here]{.mark} {{< var a >}}\n:::',
            "Head | Text here ?",
        ),
    ],
    "a.tex": [
        (
            "A\n\\iffalse\n\\ifdraft x\n\n\\else y \\fi % \\fi\nold \\ifthenelse{a}{b}{c}\n\nolder\n\\else B \\fi C",
            "A | B C",
        ),
        (
            "A\n\\resizebox{\\textwidth}{!}{\\begin{tikzpicture}\n\\node {b};\n\n\\node {d};\n\\end{tikzpicture}}\nB",
            "A ? | B",
        ),
        ("\\foreignlanguage[date]{french}{Oui} \\selectlanguage{german} ja", "Oui ja"),
    ],
    "a.rst": [(".. CODE-BLOCK:: text\n\n   a b\n\n.. Note:: Take care", "Take care")],
    "a.go": [
        ("//go:build linux\n// +build linux\n//nolint:errcheck // for now\n// Real words: here\n", "Real words: here")
    ],
    "a.js": [
        ("// eslint-disable-next-line no-console\n/* istanbul ignore next */\n// @ts-ignore why\n// Text", "Text")
    ],
    "a.py": [
        ("# -*- coding: utf-8 -*-\n# ruff: noqa\n# vim: set ts=4\n# pyright: basic\n# TODO: check it", "check it")
    ],
    "a.sh": [("# shellcheck disable=SC2086\n# Text", "Text")],
    "a.txt": [("wordhint: lang=es\n\nHola", "Hola")],
}


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(("name", "text", "expected"), [(name, *case) for name in CASES for case in CASES[name]])
def test_prose(name, text, expected, newline):
    assert outline(name, text.replace("\n", newline)) == expected
