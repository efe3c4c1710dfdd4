"""The operator's word list, and this process's filter made from it."""

import json

from samedeal_server.fair_play import word_list
from samedeal_server.fair_play.name_filter import NameFilter
from samedeal_server.store import keys
from samedeal_server.store.redis.link import Link


class WordListStore:
    def __init__(self, link: Link, site_name: str) -> None:
        self._link, self._site_name = link, site_name
        self._use(word_list.built_in())

    async def refresh(self) -> None:
        stored = await self._link.call("GET", keys.WORD_LIST)
        entries = word_list.built_in() if stored is None else tuple(json.loads(stored))
        if entries != self.entries:
            self._use(entries)

    async def replace(self, entries: tuple[str, ...] | None) -> None:
        """Replace the word list. None brings back the one that comes with Samedeal."""
        if entries is None:
            await self._link.call("DEL", keys.WORD_LIST)
        else:
            await self._link.call("SET", keys.WORD_LIST, json.dumps(entries))
        await self.refresh()

    def _use(self, entries: tuple[str, ...]) -> None:
        self.entries = entries
        self.filter = NameFilter(entries, site_name=self._site_name)
        # Only those who are invited see a club or a private tournament, so "Staff Cup" is fine.
        self.private_filter = NameFilter(entries, poses=False)
