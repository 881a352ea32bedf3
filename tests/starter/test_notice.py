from starter.notice import NOTICE, notice
from starter.packages import DICTIONARIES, PACKAGES
from starter.words.origins import SOURCES
from starter.words.profiles import PROFILES


def test_the_shipped_notice_credits_every_source_and_dictionary():
    assert {source.package for source in SOURCES} <= PACKAGES.keys()
    used = {name.partition("/")[0] for profile in PROFILES.values() for name in profile.dictionaries.values()}
    assert used == DICTIONARIES.keys()
    assert NOTICE.read_text("utf-8") == notice(), "Run starter.notice.write_notice()."


def test_the_licences_that_must_travel_with_the_counts_do():
    copying = NOTICE.with_name("COPYING").read_text("utf-8")
    for title in (
        "GNU GENERAL PUBLIC LICENSE",
        "Apache License",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "UNICODE LICENSE",
    ):
        assert title in copying
