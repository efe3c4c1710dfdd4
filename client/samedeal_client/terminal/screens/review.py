"""The analysis of a game that the player has just lost, in one sentence."""

import contextlib

from rich.text import Text

from samedeal_client.client import Client
from samedeal_client.events import Event
from samedeal_client.race import Race
from samedeal_client.terminal.screens.notice import quiet
from samedeal_protocol.errors import Refusal
from samedeal_protocol.replies import Analysed, Analysing


def is_reviewable(client: Client, race: Race) -> bool:
    """Whether the screen shows the result of a lost game whose deal is open."""
    is_over = race.standings and not (race.pending or race.left or client.tournament)
    is_open = race.seed and (race.room.opens or 0) <= client.now
    goes_on = race.match and not race.match.ending
    return bool(is_over and is_open and race.me and race.n and not race.won and not goes_on)


class Review:
    def __init__(self, race: Race) -> None:
        self.race = race
        self._percent: int | None = 0  # None once nothing more will come
        self._found: Analysed | None = None

    async def fetch(self, client: Client) -> None:
        def hear(event: Event) -> None:
            if isinstance(event, Analysing) and event.code == self.race.code:
                self._percent = event.percent

        stop_listening = client.listen(hear)
        try:
            # The player did not ask for it, so the result stands without it.
            with contextlib.suppress(Refusal, ConnectionError):
                self._found = await client.analyse(self.race.code)
        finally:
            self._percent = None
            stop_listening()

    @property
    def retry_at(self) -> int | None:
        """The last move after which the game could be won."""
        return self._found.last_winnable if self._found else None

    def lines(self) -> list[Text]:
        if self._found is None:
            return [] if self._percent is None else [quiet(f"Analysing… {self._percent}%")]
        offer = "" if self.retry_at is None else " Press T to try again."
        return [Text.assemble((sentence(self._found), "bold"), quiet(offer))]


def sentence(found: Analysed) -> str:
    if found.lost_at and found.foreseeable:
        return f"Move {found.lost_at} was the mistake that lost the game."
    if found.lost_at and found.foreseeable is False:
        return f"Move {found.lost_at} lost the game, but that was bad luck."
    if found.lost_at:
        return f"Move {found.lost_at} lost the game."
    if any(line.origin == "stop" for line in found.lines):
        return "You could still have won where you stopped."
    if found.last_winnable:
        return f"You could still win after move {found.last_winnable}."
    if found.winnable:
        return "This deal can be won from the start."
    return "This deal cannot be won." if found.winnable is False else "No way to win was found."
