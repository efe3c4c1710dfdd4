"""/privacy covers all that the store holds. Data of a new kind fails here until the page has it."""

import inspect
import re
from html import escape

import pytest

from samedeal_protocol.api import Export
from samedeal_server.gateway import cookie
from samedeal_server.gateway.http import privacy
from samedeal_server.race.lifecycle import KEEP_MS
from samedeal_server.services.parsing import DAY_MS
from samedeal_server.services.people import visitors
from samedeal_server.store import keys
from samedeal_server.store.backup import back_up
from samedeal_server.store.moderation import reports
from samedeal_server.store.redis.link import open_link
from samedeal_server.store.results import mistakes
from scripts.messages import languages
from tests.support.sockets import get

# For each of the page's topics, the names in store/keys.py whose data it describes.
KEYS = {
    "player": "player VISITORS",
    "devices": "credentials",
    "races": "race results summary ghost_tries ghost_try_order unfinished runs run_pool QUEUE LIVE"
    " LIVE_RACES HIGHLIGHTS ladder ladder_field daily_attempts leaderboard leaderboard_part",
    "mistakes": "mistakes",
    "friends": "friends challenges blocks inbox",
    "groups": "player_clubs club club_members club_removed player_tournaments tournament"
    " tournament_runs tournament_attendance",
    "moderation": "marks scouting struck reports reports_made actions REVIEWS REPORTS ACTIONS",
    "notifications": "credentials TIMERS",
    "browser": "",
    "address": "quota",
    "usage": "usage usage_counted",
    "backups": "",
}
ABOUT_NOBODY = """FORMAT MIGRATION MIGRATION_LOCK CLOCK PROCESSES UPTIME ACTION_COUNT WORD_LIST
    PUSH_KEY ANNOUNCEMENTS BACKUPS BACKUP_LOCK tournament_lease tournament_list scheduled_tournament
    daily_odds daily_seeds leaderboard_version deals shared_deal"""
CHANNELS = "PLAYER_NEWS looking"
# And the fields of a player's export.
FIELDS = {
    "player": "id name since shown_as",
    "devices": "credentials",
    "races": "games rivals ghost_tries total offset history streak best_streak unfinished"
    " waiting_runs",
    "mistakes": "mistakes",
    "friends": "friends friends_asked challengers blocks inbox",
    "groups": "clubs tournaments",
    "moderation": "machine marks scouting name_held banned moderator reports actions struck",
    "notifications": "notifications",
}


def names(*texts):
    return {name for text in texts for name in text.split()}


def test_every_key_is_on_the_page_or_is_about_nobody():
    every = {name for name, _ in inspect.getmembers(keys) if not name.startswith("_")}
    assert every == names(*KEYS.values(), ABOUT_NOBODY, CHANNELS)
    assert [*privacy.words("en")["topics"]] == [*KEYS]


def test_every_kind_of_data_about_a_player_is_on_the_page(server):
    owned = {key.__name__ for kind in server.services.player_data.kinds for key in kind.keys}
    assert owned <= names(*KEYS.values())
    assert {*Export.model_fields} == names(*FIELDS.values()) and FIELDS.keys() <= KEYS.keys()


def test_the_page_gives_the_periods_that_the_code_keeps_to():
    kept = {name: topic["kept"] for name, topic in privacy.words("en")["topics"].items()}
    assert f"{visitors.KEPT_MS // DAY_MS} days" in kept["player"]
    assert f"{KEEP_MS // DAY_MS} days" in kept["races"]
    assert f"{reports.KEPT_MS // DAY_MS} days" in kept["moderation"]
    assert f"{cookie._LIFE_SECONDS * 1000 // DAY_MS} days" in kept["browser"]
    assert f"latest {mistakes.MOST_KEPT}," in kept["mistakes"]


@pytest.mark.parametrize("language", languages())
def test_each_language_has_every_topic_with_the_same_figures(language):
    english, other = privacy.words("en"), privacy.words(language)
    assert language in privacy.LANGUAGES and other.keys() == english.keys()
    assert other["topics"].keys() == english["topics"].keys()
    for name, topic in english["topics"].items():
        said = other["topics"][name]
        assert said.keys() == topic.keys() and said["what"] != topic["what"]
        assert {*re.findall(r"\d+", topic["kept"])} <= {*re.findall(r"\d+", said["kept"])}


async def test_no_address_outlives_its_hour_in_a_backup(server, connect, store, tmp_path):
    guest = await connect(server)
    assert await guest.refused("join", code="ZZZZZZ") == "unknown_code"
    with store.client() as redis:
        assert [*redis.scan_iter("*127.0.0.1*")]
    async with open_link(store.url) as link:
        await back_up(link, tmp_path / "backup")
    saved = (tmp_path / "backup").read_text()
    assert guest.id in saved and "127.0.0.1" not in saved


async def test_it_is_in_the_language_asked_for_and_makes_no_guest(server, store):
    async def title(query="", accepted=""):
        page = await get(server, f"/privacy{query}", {"Accept-Language": accepted})
        return re.search(r"<h1>(.*?)</h1>", page.body.decode())[1]

    assert await title() == await title("?lang=../x", "nl") == "Privacy"
    assert await title(accepted="nl, de-CH;q=0.9, en;q=0.8") == "Datenschutz"
    assert await title("?lang=ja-JP", "de") == "プライバシー"
    assert not store.command("EXISTS", keys.VISITORS)


async def test_the_operators_own_text_and_contact_are_shown_as_text(servers, tmp_path):
    own = "Run by the <b>café</b> {club}.\n\nHosted in 東京."
    (file := tmp_path / "own.txt").write_text(own, "utf-8-sig")
    for contact, shown in {
        "ann@example.org": '<a href="mailto:ann@example.org">',
        'https://example.org/?a="&b': '<a href="https://example.org/?a=&quot;&amp;b">',
        "javascript:alert(1)": "operator: <bdi>javascript:alert(1)</bdi>",
        "": "have not given a contact",
    }.items():
        server = await servers(contact=contact, privacy_file=file)
        page = (await get(server, "/privacy")).body.decode()
        assert shown in page and f">{escape(own)}<" in page
