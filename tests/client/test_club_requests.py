import pytest

from samedeal_client import Refusal
from tests.client.races import stock, stop_at


async def test_a_club_has_a_table_of_its_own(server, clients, clock):
    ann, bob, stranger = [await clients(server.url, name) for name in ("Ann", "Bob", "Cy")]
    club = await ann.create_club("Office")
    assert (await bob.join_club(club.invite)).id == club.id
    await ann.follow("tripeaks", club=club.id)
    await stock(server)
    for client, progress in ((stranger, 5), (bob, 3)):
        await client.daily("tripeaks")
        await stop_at(client, progress, clock)
    entries = await ann.until(lambda: ann.leaderboard.entries)
    assert [(each.place, each.name) for each in entries] == [(1, "Bob")]
    assert (await ann.api.leaderboard("tripeaks", "weekly", club=club.id)).total == 1
    assert [each.played_today for each in (await ann.api.club(club.id)).members] == [False, True]
    sheet = await ann.api.leaderboard_csv("tripeaks", club=club.id)
    assert (b"Bob" in sheet, b"Cy" in sheet) == (True, False)
    assert len((await ann.api.ladder_csv("tripeaks")).splitlines()) == 1


async def test_an_owner_runs_a_club_and_hands_it_on(server, clients):
    ann, bob, cy = [await clients(server.url) for _ in range(3)]
    club = await ann.create_club("Office", "yukon")
    for member in (bob, cy):
        await member.join_club(club.invite)
    await ann.remove_member(club.id, cy.player.id)
    assert (await cy.api.invitation(club.invite)).name == "Office"
    with pytest.raises(Refusal, match="removed you"):
        await cy.api.invitation(club.invite, cy.token)
    await ann.configure_club(club.id, name="Home", owner=bob.player.id, new_invite=True)
    with pytest.raises(Refusal) as refused:
        await cy.join_club(club.invite)
    assert (refused.value.code, (await bob.open_club(club.id)).name) == ("bad_invite", "Home")
    await ann.leave_club(club.id)
    assert (await ann.clubs(), len(await bob.clubs())) == ([], 1)
    await bob.delete_club(club.id)
    assert await bob.clubs() == []
