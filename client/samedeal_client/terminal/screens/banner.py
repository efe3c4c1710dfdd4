"""The operator's notice and stop, in a strip that pushes the rest of a screen down."""

from datetime import datetime

from rich.text import Text
from textual.widgets import Static

from samedeal_client.client import Client
from samedeal_client.events import Event
from samedeal_client.terminal.words import printable
from samedeal_protocol.replies import Site, Welcome


class Banner(Static):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client

    def on_mount(self) -> None:
        self._stop_listening = self._client.listen(self._hear)
        self._show()

    def on_unmount(self) -> None:
        self._stop_listening()

    def _hear(self, event: Event) -> None:
        if isinstance(event, Site | Welcome):
            self.call_later(self._show)

    def _show(self) -> None:
        site = self._client.site
        parts = [_stop_text(site.stop_at, self._client.now) if site.stop_at else None, site.notice]
        text = printable(" ".join(filter(None, parts)))
        self.display = bool(text)
        self.update(Text(text))


def _stop_text(at: int, now: int) -> str:
    moment, today = (datetime.fromtimestamp(ms / 1000).astimezone() for ms in (at, now))
    day = "" if moment.date() == today.date() else f"{moment:%a %d %b} "
    return f"Maintenance: {day}{moment:%H:%M %Z}. No race begins that it would cut short."
