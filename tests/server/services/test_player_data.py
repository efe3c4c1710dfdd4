"""No kind of data about a player is left out of their export or their deletion."""

import inspect
import re

from samedeal_protocol.api import Export
from samedeal_server.store import keys
from samedeal_server.store.backup import back_up
from samedeal_server.store.redis.link import open_link
from tests.server.services.modes.tournaments.evening import Evening
from tests.support.games import begin, finish, play_daily, quick_match, start_race, stock, win_at
from tests.support.sockets import get, poll

# Logs, others' histories, and others' decisions about the player. These hold an id and no name.
MAY_KEEP_THE_ID = re.compile(
    r"sd:race:\w+|sd:tournament:\{\w+\}|sd:player:\{.+\}:(results|summary|tries|blocks|inbox)"
)


async def test_every_key_under_a_player_belongs_to_one_kind(server):
    def example(key):
        return key(*["ID"] * len(inspect.signature(key).parameters))

    every = [example(key) for _, key in inspect.getmembers(keys, inspect.isfunction)]
    owned = [key("ID") for kind in server.services.player_data.kinds for key in kind.keys]
    assert sorted(owned) == sorted(key for key in every if key.startswith(keys.player("ID")))


async def test_a_busy_player_is_exported_whole_and_then_leaves_no_trace(
    server, connect, clock, store, tmp_path
):
    await stock(server, 4)
    evening = Evening(server, connect, clock)
    ann, bo = await evening.open("Annabel", "Bo", rounds=1)
    await evening.round(1, {ann: 3, bo: 2})
    await poll(lambda: server.services.store.tournaments.is_wrapped_up(evening.code))
    await play_daily(clock, ann, 3, 5000)
    rated = await quick_match(clock, ann, bo)
    await win_at(clock, ann, 1000)
    await bo.enter("ghost", code=rated, player=ann.id)
    await begin(clock, bo)
    await finish(bo)
    club = await ann.ask("club", "create_club", name="Office")
    await bo.ask("club", "join_club", invite=club["invite"])
    cy = await connect(server)
    await cy.ask("club", "join_club", invite=club["invite"])
    await ann.ask("relation", "add_friend", player=cy.id)
    await cy.ask("relation", "add_friend", player=ann.id)
    for one, other in ((ann, bo), (bo, ann)):
        await one.ask("reported", "report", player=other.id)
        await one.ask("blocks", "block", player=other.id)
    await start_race(clock, ann)

    export = (await get(server, "/api/me", ann.bearer)).json
    assert export.keys() == Export.model_fields.keys()
    filled = "history", "rivals", "ghost_tries", "clubs", "reports", "blocks", "tournaments"
    assert [name for name in (*filled, "unfinished", "inbox", "friends") if not export[name]] == []

    await ann.ask("deleted", "delete_me")
    async with open_link(store.url) as link:
        await back_up(link, tmp_path / "all")
    lines = (tmp_path / "all").read_text().splitlines()
    naming = {line.split('"')[3] for line in lines if ann.id in line}
    assert {
        key for key in naming if keys.player(ann.id) in key or not MAY_KEEP_THE_ID.fullmatch(key)
    } == set()
