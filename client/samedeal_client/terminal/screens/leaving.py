"""What stepping away from a race, a match or a tournament means."""

from samedeal_client.client import Client


def kept_page(client: Client) -> str | None:
    """The page that leads back, if the player should keep their seat."""
    race, tournament = client.race, client.tournament
    if tournament:
        kept = tournament.entered and tournament.phase != "finished" and not client.tournament_left
        return f"t/{tournament.code}" if kept else None
    if race is None or race.left or race.me is None:
        return None
    is_challenger = race.phase == "lobby" and race.room.challenged not in (None, race.me.id)
    return f"r/{race.code}" if is_challenger or race.phase in ("countdown", "racing") else None


def leaving_warning(client: Client) -> str | None:
    race = client.race
    if race is None or race.left or race.me is None:
        return None
    if race.between_races:
        return "Leave the match? You cannot come back to it."
    if race.playing and race.room.first:
        return "Leave the race? Your clock runs on."
    if race.playing and (len(race.players) > 1 or race.room.tournament):
        return (
            "Leave the race? Its clock runs on. Once the others are through, "
            "a minute away counts as ending your game."
        )
    return None
