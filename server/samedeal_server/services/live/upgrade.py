"""Raises the store's format once the last server of an older release has gone."""

import logging
import time

from samedeal_server.services.pulse import Pulse
from samedeal_server.store.format import VERSION, Format
from samedeal_server.store.processes import format_of

log = logging.getLogger(__name__)

# After an outage of the store every server looks dead, until it has had this long to beat again.
_GRACE_PULSES = 3


class Upgrade:
    def __init__(self, format: Format, pulse: Pulse) -> None:
        self._format, self._grace = format, _GRACE_PULSES * pulse.seconds
        self._beating_since: float | None = None

    def missed_a_beat(self) -> None:
        self._beating_since = None

    async def step(self, living: set[str]) -> None:
        format, now = self._format, time.monotonic()
        self._beating_since = self._beating_since or now
        shared = any(format_of(process) < VERSION for process in living)
        if shared and not format.is_shared:
            log.warning("an older release runs on this store, so new features wait until it stops")
        format.is_shared = shared
        if format.stored < VERSION and not shared and now >= self._beating_since + self._grace:
            await format.raise_to_ours()
            log.info("the store is upgraded", extra={"format": VERSION})
