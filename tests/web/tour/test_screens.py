"""Every screen and dialog, each looked at by a Reader. test_tour.py fails if one is left out."""

import asyncio
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from harness.deals import SEED
from harness.scenes import deal
from samedeal_server.cli import main
from samedeal_server.games import VARIANTS, board_from_seed
from samedeal_server.race.race import COUNTDOWN_MS
from tests.server.services.modes.going_first.steps import host_first, run
from tests.server.services.modes.tournaments.evening import Evening
from tests.support.games import begin, gather, line_to, play_daily, start_race, stock
from tests.web.scenes import BLUNDER, BLUNDER_SEED, secret_deal
from tests.web.test_passkeys import plug_in
from tests.web.tour.reader import Reader

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]

BOARD, LINE = deal("tripeaks", SEED)
LONGEST_NAME = "Ж" * 24


@pytest.fixture
def evening(server, connect, clock):
    return Evening(server, connect, clock)


async def give_up(reader):
    await reader.press("Done##stop playing")
    await reader.press("I’m done")


async def test_an_empty_server_and_its_refusals(reader):
    check = reader.check
    await check("Triple Yukon", "/")
    await reader.check_dialog("All games", "All games")
    await check("Deal number", "/join")
    await check("Challenges, results and other news for you will show up here.", "/inbox")
    await check("Nobody is racing in public just now", "/tv")
    await check("Nobody is on this ladder yet.", "/ladder/tripeaks")
    await check("No public tournament is planned.", "/tournaments")
    await check("There is no page at this address.", "/nowhere")
    await check("This link has expired, or is mistyped", "/r/ZZZZZZ")
    reader.kept += VARIANTS
    await check("No such game", "/solo/шахматы")
    await check("No such deal", "/solo/tripeaks/1.5")
    await check("No daily for that date", "/daily/tripeaks/2999-01-01")
    await check("For moderators only", "/moderation")


async def test_no_signal(visit, proxy):
    reader = await Reader.arrive(visit, proxy)
    proxy.go_down()
    await reader.check("Reconnecting…")
    await reader.press("Settings")
    await reader.check("This device cannot reach the server just now. Your games are safe.")
    reader.visitor.forgive("WebSocket")
    reader.visitor.forgive("Failed to")
    assert not reader.faults


@pytest.mark.parametrize(
    "game", ["tripeaks", "triple-yukon", "klondike-3", "freecell", "spider-2", "pyramid"]
)
async def test_a_games_table_and_guide(reader, game):
    await reader.page.goto(f"/solo/{game}/1")
    await reader.visitor.stored(0)
    await reader.check("Undo")
    await reader.check("Tips", f"/learn/{game}")


async def test_a_rated_race_and_its_records(reader, server, store, connect):
    player, check = reader.visitor, reader.check
    me = await player.player()
    await check("Looking for an opponent", "/queue/tripeaks")
    rival = await connect(server, name=LONGEST_NAME)
    await rival.send("queue", variant="tripeaks")
    board, line = await secret_deal(store, player)
    code = await player.code()
    await check("Rated")
    await reader.check_dialog("How to play", "How to play")
    await reader.check_dialog("Front page", "Leave this race?")
    await check("sealed", "/watch")
    await reader.page.goto(f"/r/{code}")
    await player.win(board, line, player.by_touch)
    await check("Deal verified")
    await reader.page.evaluate("document.querySelectorAll('details').forEach((it) => it.open = 1)")
    await check("{progress} of {goal}")
    await check("Longest chain", f"/replay/{code}")
    await check("Who has tried", f"/ghost/{code}/{me['id']}")
    await check("Ghost race", f"/ghost/{code}/{me['id']}/race")
    await check("Embed", "/ladder/tripeaks")
    await reader.check_dialog("Embed", "Embed this table")
    await check("History", f"/player/{me['id']}")
    await reader.page.goto("/embed/ladder/tripeaks")
    await reader.look("an embedded table", translated=False)


async def test_going_first(reader, server, clock, evening):
    player, check, press = reader.visitor, reader.check, reader.press
    await stock(server, 4)
    await reader.page.goto("/queue/tripeaks")
    await player.page.get_by_role("timer").wait_for()
    await clock.advance(10_000)
    await check("A race against a bot is unrated.")
    await press("Go first")
    await player.skip(BOARD, line_to(2))
    await give_up(reader)
    await check("Your run is waiting")
    vera = await evening.guest(LONGEST_NAME)
    code = await host_first(vera)
    await run(clock, vera)
    await check("Start the race", f"/r/{code}")
    await press("Start the race")
    await check("Your rival went first. Their run was recorded {when}.")
    await clock.advance(COUNTDOWN_MS)
    await player.stored(0)
    await check("recorded##a rival")
    await give_up(reader)
    await check("Go first in a return race")
    await press("What went wrong?")
    await check("{name} went first, and the recording was raced on {day}.")


async def test_a_solo_table(reader):
    await reader.page.goto(f"/solo/klondike/{SEED}")
    await reader.visitor.stored(0)
    await reader.page.keyboard.press("d")
    await reader.check("Restart")
    await reader.check_dialog("Restart", "Restart this deal?")
    await reader.check_dialog("New deal", "New deal")
    await reader.check_dialog("Settings", "Settings")


async def test_a_mistake_and_another_try(reader, clock):
    player, check, press = reader.visitor, reader.check, reader.press
    me = await player.player()
    await reader.page.goto(f"/solo/freecell/{BLUNDER_SEED}")
    await player.stored(0)
    await clock.advance(5000)
    await player.skip(board_from_seed("freecell", BLUNDER_SEED), BLUNDER)
    await give_up(reader)
    await press("What went wrong?")
    await check("Better move")
    code = reader.page.url.split("/")[-1]
    await check("Positions to solve", f"/player/{me['id']}")
    await reader.page.goto(f"/retry/{code}/3")
    await player.stored(3)
    await give_up(reader)
    await check("Back to the analysis")


async def test_a_daily(reader, server, connect, clock):
    player, check = reader.visitor, reader.check
    await stock(server)
    await play_daily(clock, await connect(server, name=LONGEST_NAME), 28, 61_000)
    await check("Play", "/daily/tripeaks")
    await reader.page.goto("/daily/tripeaks/today/play")
    await player.skip(BOARD, line_to(20))
    await reader.check_dialog("Done##stop playing", "Stop here?", then="I’m done")
    await check("Share result")
    await check("Your result: {run}.", "/daily/tripeaks")
    await check("Safe for today.", "/")


async def test_a_room_and_a_match(reader, server, connect, clock):
    player, check, press = reader.visitor, reader.check, reader.press
    await stock(server, 6)
    await check("Open seat", "/new/friend/tripeaks")
    await reader.check_dialog("Rename##yourself", "Change your name")
    rival = await connect(server, name=LONGEST_NAME)
    await rival.enter("join", code=await player.code())
    await reader.labelled("Match").select_option("2")
    await check("{game} match")
    for race in (1, 2):
        await press("I’m ready")
        await rival.send("ready")
        await rival.expect("snapshot", phase="countdown")
        if race == 1:
            await check("Same deal for everyone")
        await clock.advance(COUNTDOWN_MS)
        await player.stored(0)
        await player.win(BOARD, LINE, player.by_touch)
        if race == 1:
            await check("Race {number} starts in {time}")
            await reader.check_dialog("Leave the match", "Leave the match?")
    await check("You win the match!")


async def test_bots_and_spectators(reader, server, clock, evening):
    await stock(server, 2)
    await reader.check("Add bot", "/new/friend/yukon")
    await reader.check("bot", "/new/bot/tripeaks")
    vera = await evening.guest(LONGEST_NAME)
    code = await start_race(clock, vera, bots=["beginner"] * 7, listed=True)
    await reader.check("{count} watching", f"/watch/{code}")
    await reader.check("Next race", "/tv")
    await reader.check("Live now", "/")


async def test_the_inbox_friends_and_replays(reader, server, clock, evening):
    player, check, check_dialog = reader.visitor, reader.check, reader.check_dialog
    await stock(server, 5)
    me, vera = await player.player(), await evening.guest(LONGEST_NAME)
    await reader.page.goto(f"/r/{await gather(vera, seats=2, listed=True)}")
    await reader.press("I’m ready")
    await vera.send("ready")
    await begin(clock, vera)
    await player.win(BOARD, LINE, player.by_touch)
    await check("Add friend")
    await vera.ask("relation", "add_friend", player=me["id"])
    await check("{name} wants to be your friend.", "/friends")
    await reader.press("Accept")
    await play_daily(clock, vera, 20, 61_000)
    await check("{progress} of {goal} in {time}")
    await check("Pause", "/tv")
    await vera.enter("challenge", player=me["id"], variant="tripeaks")
    await check("{name} challenges you.")
    await check("Waiting for you", "/")
    await check("Decline", "/inbox")
    await reader.page.goto(f"/player/{vera.id}")
    await check_dialog("Remove friend", "Remove this friend?")
    await check_dialog("Challenge##a player", "Challenge {name}")
    await check("Withdraw the challenge", f"/new/challenge/{vera.id}/tripeaks")


async def test_settings_and_keeping_a_player(visit, server, connect):
    # Passkeys need a host name.
    reader = await Reader.arrive(visit, SimpleNamespace(url=f"http://localhost:{server.port}"))
    check, check_dialog = reader.check, reader.check_dialog
    await reader.page.goto(f"/solo/tripeaks/{SEED}")
    await reader.visitor.win(BOARD, LINE, reader.visitor.by_touch)
    await check("New deal")
    await reader.page.goto("/settings")
    await plug_in(reader.visitor)
    await reader.press("Add a passkey")
    await check("Added on {day}")
    await check_dialog("Remove##a passkey", "Remove this passkey?")
    await check_dialog("Sign out", "Sign out here?")
    await check_dialog("Delete my data", "Delete your data?")
    await check_dialog("Show private link", "Your private link", then="")
    await check_dialog("Replace a leaked link", "Replace your private link?")
    await check("Use a passkey", "/me")
    other = await connect(server, name=LONGEST_NAME)
    await reader.page.goto("/")
    await check("Play as {name}?", f"/me#token={other.token}")
    assert not reader.faults


async def test_clubs(reader, server, clock, evening):
    check, check_dialog = reader.check, reader.check_dialog
    await stock(server)
    owner = await evening.guest(LONGEST_NAME)
    club = await owner.ask("club", "create_club", name="Ж" * 40)
    await play_daily(clock, owner, 1, 1000)
    await check("Join", f"/invite/{club['invite']}")
    await reader.press("Join")
    await check("Members")
    await check_dialog("Invite", "Invite someone")
    await check_dialog("Leave##a club", "Leave this club?")
    me = await reader.visitor.player()
    await owner.ask("club", "configure_club", id=club["id"], owner=me["id"])
    await reader.page.goto(f"/club/{club['id']}")
    await check_dialog("Manage", "Manage the club", then="")
    await check_dialog("Replace invitation", "Replace the invitation?")
    await check_dialog("Make owner", "Hand the club to {name}?")
    await check_dialog("Delete club", "Delete this club?")
    await check("yours", "/clubs")
    await check("{name} leads", "/daily/tripeaks")


async def test_hosting_a_tournament(reader, evening):
    check, check_dialog, press = reader.check, reader.check_dialog, reader.press
    await evening.stock(*[SEED] * 5)
    await reader.page.goto("/new/tournament")
    await reader.labelled("Starts").select_option("time")
    await reader.labelled("Live boards").check()
    await check("Make the tournament")
    await reader.labelled("Starts").select_option(index=0)
    await reader.labelled("Listed").check()
    await press("Make the tournament")
    await check("Nobody is in yet")
    evening.code = reader.page.url[-6:]
    rival = await evening.entrant(LONGEST_NAME)
    await check("Coming up", "/tournaments")
    await check("Your tournament", "/")
    await check("Scan, or type this code at {site}", f"/stage/{evening.code}")
    await reader.page.goto(f"/t/{evening.code}")
    await press("Enter##a tournament")
    await check("You’re in, {name}")
    await check_dialog("Call it off", "Call the tournament off?")
    await check_dialog("Remove someone", "Remove someone", then="")
    await check_dialog("Remove {name}", "Remove {name}?")
    await press("Start now")
    await evening.dealt(rival)
    await reader.visitor.stored(0)
    await check_dialog("Host##noun", "Host’s controls", then="")
    await check_dialog("End the round", "End this round?")
    await press("Close")
    await reader.visitor.win(BOARD, LINE, reader.visitor.by_touch)
    await check("Cleared!")
    await evening.run(rival, 3)
    await check("You are {place}")
    await check("Best runs of round {round}", f"/stage/{evening.code}")
    await reader.page.goto(f"/t/{evening.code}")
    await check_dialog("Finish early", "Finish the tournament now?", then="Finish early")
    await check("You win!")
    await check("All {number} places, with replays: {link}", f"/stage/{evening.code}")
    await check("Final standings", f"/stage/{evening.code}/ranking")


async def test_a_knockout(reader, evening):
    player, check = reader.visitor, reader.check
    names = ["Борис", "Вера", LONGEST_NAME]
    crowd = await evening.open(*names, name="Пятница", format="knockout", open_boards=True)
    await reader.page.goto(f"/t/{evening.code}")
    await reader.press("Enter##a tournament")
    await check("You’re in, {name}")
    await evening.start(*crowd)
    await player.skip(BOARD, line_to(2))
    for rival, progress in zip(crowd[:2], [8, 6], strict=True):
        await evening.run(rival, progress)
    await check("Going out")
    await give_up(reader)
    await check("Watch the leaders")
    await check("cut at {progress}", f"/stage/{evening.code}")
    await check("Live ranking", f"/t/{evening.code}")
    await evening.run(crowd[2], 1)
    await check("You went out in round {round}")
    await evening.round(2, {crowd[0]: 5, crowd[1]: 4})
    await check("Winner")


async def test_reports_and_moderation(reader, server, store, clock, evening):
    check, check_dialog = reader.check, reader.check_dialog
    await stock(server)
    other = await evening.guest(LONGEST_NAME)
    await play_daily(clock, other, 20, 1000)
    words = ["admin", "moderator", (await reader.visitor.player())["id"], "--redis-url", store.url]
    assert (await asyncio.to_thread(CliRunner().invoke, main, words)).exit_code == 0
    await check("Block##a player", f"/player/{other.id}")
    await check_dialog("Report##a player", "Report {name}", then="Send report")
    await check_dialog("Block##a player", "Block {name}?", then="Block them")
    await check("Blocked players", "/settings")
    await check("Dismiss##a report", "/moderation")
    await check_dialog("Ban", "Ban", then="Confirm")
    await check("Lift the ban", f"/moderation/{other.id}")
    await check("Daily average", "/usage")
