"""Which players have a page in view on this process."""

from samedeal_server.store.people.push import PushStore


class Looking:
    def __init__(self, store: PushStore) -> None:
        self._store = store
        self._pages: dict[str, tuple[object, ...]] = {}

    async def add(self, id: str, page: object) -> None:
        if page not in (others := self._pages.get(id, ())):
            self._pages[id] = (*others, page)
        if not others:
            await self._store.start_looking(id)

    def remove(self, id: str, page: object) -> None:
        if (pages := self._pages.get(id)) == (page,):
            del self._pages[id]
            self._store.stop_looking(id)
        elif pages:
            self._pages[id] = tuple(each for each in pages if each is not page)
