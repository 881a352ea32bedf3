"""The notice that ships with the starter counts."""

from collections.abc import Iterable

from starter.packages import DICTIONARIES, PACKAGES
from starter.unpacking import Package
from wordhint_store.location import STARTER

NOTICE = STARTER / "NOTICE.md"

_TERMS = """\
# Notice for the starter counts

The SQLite files in this folder hold counts of words, of runs of up to four words and of runs of letters. They hold
no longer passage of any source. The sources were cleaned, filtered and counted, and the counts pruned and rounded,
by the recipe in `starter/` of wordhint's source code.

## Terms

**The counts as a whole are under the GNU General Public License, version 3** (`GPL-3.0-only`), without any
warranty. wordhint's code is under the MIT licence. `COPYING` has the GPL, the Apache License 2.0, the PSF License,
and the notices of WordNet, the Hebrew Wordnet, Wordnet Bahasa, SCOWL, jusText and Unicode.

| Sources under | Are in a GPL 3 work because |
|---|---|
| GPL-2.0-or-later, GPL-3.0, GPL-3.0-or-later, or the GPL of no stated version | Each allows version 3 |
| CC BY-SA 4.0 | Creative Commons lists GPL 3 as a compatible licence for adaptations |
| Earlier versions of CC BY-SA | An adaptation may use version 4.0, and so GPL 3 |
| MPL-2.0 | Section 3.3 allows a larger work under the GPL |
| Apache-2.0, PSF-2.0, MIT, BSD, CC BY, ODC-By, or a notice of their own | They allow adaptations that carry credit |
| MASC's terms | They allow research and development, commercial included |

Europarl has no licence. Its publisher says: "We are not aware of any copyright restrictions of the material." That
is a statement, and not a grant.

The Creative Commons licences are at <https://creativecommons.org/licenses/>, and ODC-By is at
<https://opendatacommons.org/licenses/by/>. No author named here endorses wordhint.

The mail, messages, notes and reports in `starter/texts/` are counted too, as are the word lists in
`starter/detection/common_words/`. They are model-written for wordhint, and under its MIT licence.

The names of languages, in `wordhint/languages/names.tsv`, come from Unicode's CLDR through Babel, under the
Unicode License v3.

## Sources

"""

_DICTIONARIES = """
## Spelling dictionaries

These were only asked whether a word from the sources above is spelled right, and in which case. No word, affix or
rule of theirs is in the counts, except that `hunspell-en-us` places the capitals in names such as `McDonald`. Where a
dictionary offers a choice of terms, one is named.

"""


def notice() -> str:
    return _TERMS + _table(PACKAGES.values()) + _DICTIONARIES + _table(DICTIONARIES.values())


def _table(works: Iterable[Package]) -> str:
    rows = (
        (", ".join(f"`{name}`" for name in work.names.split()), work.version, work.registry, work.credit, work.licence)
        for work in works
    )
    head = "| Package | Version | From | Credit | Terms |\n|---|---|---|---|---|\n"
    return head + "".join(f"| {' | '.join(row)} |\n" for row in rows)


def write_notice() -> None:
    NOTICE.write_text(notice(), "utf-8")
