"""The notice that ships with the starter counts."""

from starter.packages import PACKAGES
from wordhint_store.packs import STARTER

NOTICE = STARTER / "NOTICE.md"

_TERMS = """\
# Notice for the starter counts

The SQLite files in this folder hold counts of words, of runs of up to four words and of runs of letters. They hold
no source's text. The sources were cleaned, filtered and counted, and the counts pruned and rounded, by the recipe
in `starter/` of wordhint's source code.

## Terms

**The counts as a whole are under the GNU General Public License, version 3** (`GPL-3.0-only`), without any
warranty. wordhint's code is under the MIT licence. `COPYING` has the GPL, and the notices that WordNet and the
English fortunes require.

| Sources under | Join a GPL 3 work because |
|---|---|
| GPL-2.0-or-later, GPL-3.0-or-later | Both allow version 3 |
| CC BY-SA 4.0 | Creative Commons lists GPL 3 as a compatible licence for adaptations |
| CC BY-SA 3.0 | An adaptation may use version 4.0, and so GPL 3 |
| MPL-2.0 | Section 3.3 allows a larger work under the GPL |
| Any other terms below | They ask for no more than credit and their notice |

The Creative Commons licences are at <https://creativecommons.org/licenses/>. No author named here endorses wordhint.

## Sources

| Package | Version | From | Credit | Terms |
|---|---|---|---|---|
"""


def notice() -> str:
    rows = (
        (", ".join(f"`{name}`" for name in work.names.split()), work.version, work.registry, work.credit, work.licence)
        for work in PACKAGES.values()
    )
    return _TERMS + "".join(f"| {' | '.join(row)} |\n" for row in rows)


def write_notice() -> None:
    NOTICE.write_text(notice(), "utf-8")
