from samedeal_server.services.modes.pairing import pairs
from samedeal_server.store.races.tickets import Ticket
from tests.support.games import finish, gather, start_race
from tests.support.sockets import poll


async def test_a_block_shuts_the_hosts_rooms_and_tournaments_until_it_is_lifted(server, connect):
    ann, pest = await connect(server), await connect(server, name="Pest")
    await gather(ann, pest)
    for _ in range(2):
        [blocked] = (await ann.ask("blocks", "block", player=pest.id))["players"]
    assert blocked["name"] == "Pest"
    await pest.expect("left", reason="removed")
    assert await pest.refused("join", code=ann.code) == "not_allowed"
    other_tab = await connect(server, token=ann.token)
    made = await other_tab.ask(
        "tournament", "create_tournament", name="Ours", variants=["tripeaks"], rounds=1
    )
    assert await pest.refused("enter", code=made["code"]) == "not_allowed"

    assert (await ann.ask("blocks", "unblock", player=pest.id))["players"] == []
    await pest.enter("join", code=ann.code)


async def test_a_blocked_rival_cannot_offer_a_rematch(server, connect, clock):
    ann, pest = await connect(server), await connect(server)
    await start_race(clock, ann, pest)
    await finish(ann, pest)
    await ann.ask("blocks", "block", player=pest.id)
    assert await pest.refused("rematch") == "not_allowed"


async def test_two_with_a_block_between_them_wait_for_others(server, connect):
    ann, pest, bo, cy = [await connect(server) for _ in range(4)]
    await pest.ask("queued", "queue", variant="tripeaks")
    await ann.ask("blocks", "block", player=pest.id)
    await ann.ask("queued", "queue", variant="tripeaks")
    await poll(lambda: server.services.store.tickets.of(ann.id), lambda ticket: ticket.avoid)
    for player in (bo, cy):
        await player.ask("queued", "queue", variant="tripeaks")
    races = [(await each.expect("snapshot"))["code"] for each in (ann, pest, bo, cy)]
    assert races[0] != races[1] and set(races[:2]) == set(races[2:])


def test_someone_who_is_passed_over_keeps_their_turn():
    avoid = {"a": ("b", "c"), "b": ("a",), "c": ("a",)}
    tickets = [
        Ticket(id, "tripeaks", 1500, since, False, "p", since, avoid=avoid.get(id, ()))
        for since, id in enumerate("abcde")
    ]
    assert [one.player + other.player for one, other in pairs(tickets, 10)] == ["ad", "bc"]


async def test_blocks_are_capped(servers, connect):
    server = await servers(blocks_per_player=1)
    ann, bo, cy = [await connect(server) for _ in range(3)]
    assert await ann.refused("block", player=ann.id) == "not_allowed"
    await ann.ask("blocks", "block", player=bo.id)
    assert await ann.refused("block", player=cy.id) == "too_many_blocks"
