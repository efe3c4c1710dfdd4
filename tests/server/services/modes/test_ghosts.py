from tests.support.games import begin, finish, line_to, start_race
from tests.support.sockets import get


async def recorded(clock, player, *moves, **options):
    code = await start_race(clock, player, **options)
    await clock.advance(1000)
    await player.play(*moves)
    await finish(player)
    return f"/api/ghosts/{code}/{player.id}"


async def test_a_challenger_who_walks_away_is_listed_until_a_result_says_more(
    server, connect, clock
):
    ann, bo = await connect(server), await connect(server, name="Bo")
    page = await recorded(clock, ann, *line_to(3))
    await bo.enter("ghost", code=ann.code)
    await begin(clock, bo)
    await bo.ask("left", "leave", keep_seat=True)

    [tried] = (await get(server, page)).json["tries"]
    assert (tried["player"]["name"], tried["finished"], tried["tied"]) == ("Bo", False, False)

    await bo.enter("join", code=tried["code"])
    await finish(bo)
    await get(server, f"/api/replays/{tried['code']}")  # which waits for the result to be stored
    [tried] = (await get(server, page)).json["tries"]
    assert (tried["finished"], tried["beat"], tried["tied"]) == (True, False, False)


async def test_a_dead_heat_with_a_ghost_is_a_tie(server, connect, clock):
    ann, bo = await connect(server), await connect(server)
    page = await recorded(clock, ann, *line_to(3))
    await bo.enter("ghost", code=ann.code)
    await begin(clock, bo)
    await clock.advance(1000)
    await bo.play(*line_to(3))
    assert [each["place"] for each in (await finish(bo))["standings"]] == [1, 1]

    frames = (await get(server, f"/api/replays/{bo.code}/frames")).json
    assert frames["ghost_of"] == (await get(server, page)).json["code"] != ann.code
    [tried] = (await get(server, page)).json["tries"]
    assert (tried["beat"], tried["tied"]) == (False, True)
    profile = (await get(server, f"/api/players/{ann.id}", ann.bearer)).json
    assert profile["ghost_tries"] == [tried | {"ghost_code": ann.code}]
