from tests.client.terminal.hands import terminal
from tests.support.games import stock


async def test_a_challenge_is_announced_and_accepted_from_the_menu(server, clients):
    await stock(server)
    ann, bo = await clients(server.url, "[b]Ann"), await clients(server.url, "Bo")
    async with terminal(bo, screen=None) as hands:
        await bo.until(lambda: bo.inbox)
        race = await ann.challenge(bo.player.id, "tripeaks")
        await hands.see("[b]Ann challenges you")
        hands.pilot.app.clear_notifications()  # it covers the count
        await hands.see("1 unread")
        await hands.press("i")
        await hands.see("Close")
        await hands.press("enter")
        await hands.see("Accept")
        await hands.press("enter")
        await ann.until(lambda: len(race.players) == 2)


async def test_a_past_rival_is_challenged_until_the_challenge_is_withdrawn(server, clients, clock):
    await stock(server, 2)
    ann, bo = await clients(server.url, "Ann"), await clients(server.url, "Bo")
    race = await ann.create("tripeaks")
    await bo.join(race.code)
    await ann.ready()
    await bo.ready()
    await clock.advance(3000)
    for client in (ann, bo):
        await client.started()
        await client.done()
    await ann.finished()
    await ann.leave()
    await bo.open_inbox()
    async with terminal(ann, screen=None) as hands:
        await hands.press("c")
        await hands.see("won 0, lost 0")
        await hands.press("enter")
        await bo.until(lambda: [item for item in bo.inbox.items if item.urgent])
        await hands.see(bo.inbox.items[0].code)
        await hands.press("escape")
        await bo.until(lambda: not any(item.urgent for item in bo.inbox.items))
        assert [item.kind for item in bo.inbox.items] == ["challenge"]
        await hands.see("Race a friend")
        await hands.press("c")
        await hands.see("Withdraw your challenge to Bo")
        await hands.press("down", "enter")
        await bo.until(lambda: not bo.inbox.items)


async def test_a_challenge_covers_no_cards_and_waits_in_the_menu(server, clients):
    await stock(server)
    ann, bo = await clients(server.url, "Ann"), await clients(server.url, "Bo")
    await bo.create("tripeaks", seats=1)
    async with terminal(bo) as hands:
        await bo.until(lambda: bo.inbox)
        await ann.challenge(bo.player.id, "tripeaks")
        await bo.until(lambda: bo.inbox.unread)
        await hands.press("space")
        await hands.see(" 22 ")
        assert "challenges you" not in hands.screen
        await hands.press("escape")
        await hands.see("1 unread")
