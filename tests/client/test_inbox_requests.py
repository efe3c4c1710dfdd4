from tests.support.games import stock


async def test_an_open_inbox_stays_live_across_a_drop_and_a_challenge_is_accepted(
    server, proxy, clients
):
    await stock(server)
    ann, bo = await clients(server.url, "Ann"), await clients(proxy.url, "Bo")
    assert (await bo.open_inbox()).items == []
    proxy.cut()
    await bo.until(lambda: not bo.online)
    await bo.until(lambda: bo.online)
    race = await ann.challenge(bo.player.id, "tripeaks", first_to=2)
    [item] = await bo.until(lambda: bo.inbox.items)
    assert (item.kind, item.player.name, item.first_to) == ("challenge", "Ann", 2)
    assert (await bo.join(item.code)).code == race.code
    await bo.until(lambda: not bo.inbox.items)
