"""Entrants who never move do not keep a round open for the others."""

from samedeal_server.race.idling import ANSWER_MS, IDLE_MS
from tests.server.gateway.test_idling import asked
from tests.server.services.modes.tournaments.evening import beats, column, moves_to


async def test_idle_entrants_are_asked_and_the_round_closes_without_them(evening):
    ann, bo, cy = await evening.open("Ann", "Bo", "Cy")
    await evening.start(ann, bo, cy)
    await bo.play(*moves_to(2))
    await evening.run(ann, 1)
    await evening.clock.advance(IDLE_MS)
    await asked(bo, evening.clock)
    await asked(cy, evening.clock)
    await evening.clock.advance(ANSWER_MS)
    assert column(await evening.scored(1), "name") == [("Bo",), ("Ann",), ("Cy",)]


async def test_an_entrant_may_think_while_another_plays_on_any_server(evening, servers):
    ann, bo = await evening.open("Ann", "Bo")
    other = await servers()
    cy = await evening.entrant("Cy", other)
    await evening.start(ann, bo, cy)
    await evening.run(ann, 1)
    for _ in range(3):
        await evening.clock.advance(IDLE_MS * 3 // 4)
        await cy.play("d")
        await beats(other)
    await bo.play("d")


async def test_nobody_is_asked_until_someone_is_through(evening):
    ann, bo = await evening.open("Ann", "Bo")
    await evening.start(ann, bo)
    for ms in (IDLE_MS, ANSWER_MS):
        await evening.clock.advance(ms)
        await beats(evening.server)
    await ann.play("d")
