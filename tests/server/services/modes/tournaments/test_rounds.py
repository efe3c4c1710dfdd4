"""A tournament from its first entry to its podium."""

from tests.server.services.modes.tournaments.evening import BREAK_MS, column
from tests.support.sockets import get


async def test_entrants_are_carried_from_round_to_round_and_their_points_add_up(evening, servers):
    ann, bo = await evening.open("Ann", "Bo")
    cy = await evening.entrant("Cy", await servers())
    first = await evening.round(1, {ann: 3, bo: 2, cy: 1})
    assert column(first, "name", "points") == [("Ann", 1000), ("Bo", 667), ("Cy", 334)]

    await evening.clock.advance(BREAK_MS)
    await evening.dealt(ann, bo, cy)
    assert cy.snapshot["room"]["round"] == 2
    for player, progress in ((ann, 0), (bo, 4), (cy, 2)):
        await evening.run(player, progress)

    last = await cy.expect("tournament", phase="finished")
    assert column(last, "name", "place", "rounds", "rose") == [
        ("Bo", 1, [667, 1000], 1),
        ("Ann", 2, [1000, 0], -1),
        ("Cy", 3, [334, 500], 0),
    ]
    assert last["you"]["standing"]["place"] == 3
    for row in (await evening.table())["standings"]:
        for run in row["runs"]:
            assert (await get(evening.server, f"/api/replays/{run['code']}")).status == 200
