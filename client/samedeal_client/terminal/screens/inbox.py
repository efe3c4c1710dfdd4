"""The inbox, and the list of people to challenge. Each gives the way into the chosen race."""

from typing import Any

from rich.text import Text
from textual.app import App
from textual.widgets.option_list import Option

from samedeal_client.client import Client
from samedeal_client.terminal import openings
from samedeal_client.terminal.screens.bars import game_title
from samedeal_client.terminal.screens.dialogs import Pick
from samedeal_client.terminal.words import printable
from samedeal_protocol.api import HeadToHead
from samedeal_protocol.errors import Refusal
from samedeal_protocol.inbox import Friend, InboxItem

_WORDS = {
    ("challenge", "offered"): "{who} challenges you to {game}",
    ("challenge", "accepted"): "{who} accepted your challenge to {game}",
    ("challenge", "declined"): "{who} declined your challenge to {game}",
    ("rematch", "offered"): "{who} offers a rematch at {game}",
    ("challenge", "recorded"): "{who} challenges you to {game}, and went first",
    ("rematch", "recorded"): "{who} went first in a return race at {game}",
    ("result", ""): "Nobody raced your run at {game} in time",
    ("result", "won"): "You won your race at {game}",
    ("result", "drew"): "You drew your race at {game}",
    ("result", "lost"): "You lost your race at {game}",
    ("ghost", "won"): "Your ghost beat {who} at {game}",
    ("ghost", "drew"): "{who} tied with your ghost at {game}",
    ("ghost", "lost"): "{who} beat your ghost at {game}",
    ("tournament", "soon"): "{name} is about to start",
    ("tournament", "begun"): "{name} has begun",
    ("friend", "offered"): "{who} asks to be your friend",
    ("friend", "accepted"): "{who} is now your friend",
    ("moderation", "rename"): "A moderator changed your name to {name}",
    ("moderation", "free_name"): "You may choose your name again",
    ("moderation", "strike"): "A moderator struck one of your results",
    ("moderation", "mark"): "A moderator marked a run of yours as a machine's",
    ("moderation", "clear"): "A moderator cleared your mark",
    ("moderation", "ban"): "You were banned from public play",
    ("moderation", "lift_ban"): "Your ban was lifted",
    ("moderation", "appoint"): "You are now a moderator",
    ("moderation", "retire"): "You are no longer a moderator",
}


def worded(client: Client, item: InboxItem) -> str:
    stage = "recorded" if item.recorded else item.stage
    key = item.kind, stage or item.outcome or item.decision or ""
    words = _WORDS.get(key, "Something new: see it in the browser").format(
        who=item.player.name if item.player else "",
        game=game_title(client, item.variant) if item.variant else "",
        name=item.name,
    )
    return printable(f"Taken back: {words}" if item.undone else words)


async def read_inbox(app: App[Any], client: Client) -> openings.Opening | None:
    items = {item.id: item for item in (await client.open_inbox()).items}
    if not items:
        raise Refusal("not_found", "Your inbox is empty.")
    options = [
        Option(Text(worded(client, item), "dim" if item.read else ""), id)
        for id, item in items.items()
    ]
    chosen = await app.push_screen_wait(Pick("Inbox", options))
    await client.mark_read([*items])
    return await _act_on(app, client, items[chosen]) if chosen else None


async def _act_on(app: App[Any], client: Client, item: InboxItem) -> openings.Opening | None:
    answer: str | None = "yes"
    if item.stage == "offered":
        answers = Option("Accept", "yes"), Option("Decline", "no")
        answer = await app.push_screen_wait(Pick(Text(worded(client, item)), answers))
    if item.kind == "friend" and item.player and answer:
        await (client.add_friend if answer == "yes" else client.remove_friend)(item.player.id)
    elif item.code and answer == "no":
        await client.decline(item.code)
    elif item.code and item.kind == "result" and item.player:
        return openings.own_result(item.code)
    elif item.code and answer:
        is_over = item.kind in ("result", "ghost", "moderation")
        return openings.from_link(f"/replay/{item.code}" if is_over else item.code)
    return None


async def pick_rival(app: App[Any], client: Client, variant: str) -> openings.Opening | None:
    """Offer friends first, and then the others whom the player has raced, or a withdrawal."""
    people: dict[str, Friend | HeadToHead] = {f.id: f for f in (await client.friends()).friends}
    for rival in (await client.api.profile(client.player.id, token=client.token)).rivals:
        people.setdefault(rival.id, rival)
    games = await client.unfinished()
    made = [g for g in games if g.phase == "lobby" and g.challenged not in (None, client.player.id)]
    if not (people or made):
        raise Refusal("not_found", "Race someone first. Then you can challenge them from here.")
    options = [Option(_row(each), id) for id, each in people.items()]
    for game in made:
        to = people[game.challenged].name if game.challenged in people else game.code
        words = f"Withdraw your challenge to {to} at {game_title(client, game.variant)}"
        options.append(Option(Text(printable(words)), game.code))
    chosen = await app.push_screen_wait(Pick("Challenge", options))
    if chosen and chosen not in people:
        await client.join(chosen)
        await client.leave()
        return None
    return openings.challenge(chosen, variant) if chosen else None


def _row(person: Friend | HeadToHead) -> Text:
    presence = f" · {person.presence}" if isinstance(person, Friend) else ""
    detail = printable(f"won {person.wins}, lost {person.losses}{presence}")
    return Text.assemble(f"{printable(person.name):<24} ", (detail, "dim not bold"))
