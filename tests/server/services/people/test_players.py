import asyncio

from click.testing import CliRunner

from samedeal_server.cli import main
from samedeal_server.services.parsing import DAY_MS
from samedeal_server.store.races.deflation import inflate
from tests.support.games import (
    finish,
    line_to,
    play_daily,
    quick_match,
    start_race,
    stock,
    winning_line,
)
from tests.support.sockets import get


def all_stored(store):
    readers = {b"hash": "HGETALL {}", b"zset": "ZRANGE {} 0 -1", b"list": "LRANGE {} 0 -1"}
    readers[b"set"] = "SMEMBERS {}"
    with store.client() as redis:
        keys = [key.decode() for key in redis.scan_iter()]
        commands = [readers.get(redis.type(key), "GET {}").format(key) for key in keys]
        values = [redis.execute_command(*command.split()) for command in commands]
    records = [inflate(v[b"record"]) for v in values if isinstance(v, dict) and b"record" in v]
    return repr([keys, values, records])


async def played_everything(server, connect, clock):
    await stock(server, 2)
    ann, bo = await connect(server, name="Annabel"), await connect(server, name="Bo")
    await play_daily(clock, ann, 3, 1000)
    daily, day = ann.code, ann.snapshot["room"]["date"]
    rated = await quick_match(clock, ann, bo)
    await ann.play(*line_to(1))
    await finish(ann, bo)
    return ann, daily, day, rated


async def names_on_boards(server, day):
    paths = [f"/api/{period}/tripeaks/{day}" for period in ("daily", "weekly", "monthly")]
    boards = [(await get(server, path)).json for path in (*paths, "/api/ladder/tripeaks")]
    return [[entry["name"] for entry in board["entries"]] for board in boards]


async def test_a_guest_gets_a_pleasant_name_and_only_a_hash_of_the_token_is_kept(
    server, connect, store
):
    ann = await connect(server)
    assert ann.heard[0]["player"]["name"].istitle()
    stored = all_stored(store)
    assert ann.id in stored and ann.token.split(".")[1] not in stored


async def test_a_guest_is_named_in_their_language_or_else_in_english(server, connect):
    for language, is_english in {"ja-JP": False, "tlh": True, "": True}.items():
        guest = await connect(server, language=language)
        assert guest.heard[0]["player"]["name"].isascii() == is_english


async def test_the_best_time_is_an_unaided_win_on_a_deal_not_known_before(servers, connect, clock):
    server = await servers(message_burst=5000)
    await stock(server, 2)
    ann = await connect(server)
    for ms, seed, hinted in [(9000, "", False), (2000, "", True), (1000, "1", False)]:
        await start_race(clock, ann, await connect(server), seed=seed, hints=True)
        await clock.advance(ms)
        if hinted:
            await ann.ask("hinted", "hint")
        await ann.play(*winning_line("tripeaks"))
        await ann.expect("finished")
    profile = (await get(server, f"/api/players/{ann.id}?offset=1&limit=1", ann.bearer)).json
    [record] = profile["games"]
    assert (record["played"], record["wins"], record["best"]["ms"]) == (3, 3, 9000)
    assert (profile["total"], [each["ms"] for each in profile["history"]]) == (3, [2000])


async def test_a_player_can_export_and_then_delete_their_data(server, connect, clock, store):
    ann, daily, day, rated = await played_everything(server, connect, clock)
    export = await get(server, "/api/me", {"Authorization": f"Bearer {ann.token}"})
    assert [each["code"] for each in export.json["history"]] == [rated, daily]
    assert export.headers["Cache-Control"] == "no-store"

    other_tab = await connect(server, token=ann.token)
    await ann.ask("deleted", "delete_me")
    assert await other_tab.refused("queue", variant="tripeaks") == "bad_token"
    assert await ann.refused("hello", protocol=2, token=ann.token) == "bad_token"
    assert (await get(server, f"/api/players/{ann.id}")).status == 404
    assert await names_on_boards(server, day) == [[], [], [], ["Bo"]]
    assert "Annabel" not in all_stored(store)
    replay = (await get(server, f"/api/replays/{rated}")).json
    assert [each["name"] for each in replay["standings"]] == ["Deleted player", "Bo"]


async def test_an_operator_renames_bans_and_strikes(server, connect, clock, store):
    ann, daily, day, rated = await played_everything(server, connect, clock)

    async def admin(*arguments):
        words = ["admin", *arguments, "--redis-url", store.url]
        return await asyncio.to_thread(CliRunner().invoke, main, words)

    renamed = await admin("rename", f"https://example.org/player/{ann.id.upper()}", "Ann")
    assert renamed.exit_code == 0
    shown = [["Ann"], ["Ann"], ["Ann"], ["Ann", "Bo"]]
    assert await names_on_boards(server, day) == shown
    assert (await get(server, f"/api/replays/{rated}")).json["standings"][0]["name"] == "Ann"

    await admin("ban", ann.id)
    await clock.advance(DAY_MS)
    await stock(server)
    await play_daily(clock, ann, 1, 1000)
    assert await names_on_boards(server, day) == [[], [], [], ["Bo"]]
    assert await names_on_boards(server, "today") == [[], [], [], ["Bo"]]
    await admin("ban", "--lift", ann.id)
    assert await names_on_boards(server, day) == shown

    for code in (daily.lower(), ann.code, rated):
        assert (await admin("strike", ann.id, code)).exit_code == 0
    assert await names_on_boards(server, day) == [[], [], [], ["Bo"]]
    assert (await get(server, f"/api/players/{ann.id}", ann.bearer)).json["total"] == 0
    assert (await server.services.store.players.skill(ann.id, "tripeaks")).rating == 1500

    for arguments, cause in [(("strike", ann.id, rated), "no result"), (("ban", "x"), "no player")]:
        refused = await admin(*arguments)
        assert refused.exit_code == 1 and cause in refused.stderr
