"""Compares what two releases answer."""

from tests.support.sockets import get


async def still_has(server, path, page, token=None):
    """Whether the server gives all that an earlier one did. A profile is read as its owner."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    if path.startswith("/api/replays/") and "code" in page:
        # Its file now has the replay code, which must open the same race.
        code = (await get(server, path)).json["code"]
        path, page = f"/api/replays/{code}", page | {"code": code}
    if source := page.get("ghost_of"):  # which is a replay code now, too
        page = page | {"ghost_of": (await get(server, f"/api/replays/{source}")).json["code"]}
    if "field" in page:
        path += f"?field={page['field']}"
    return within(page, (await get(server, path, headers)).json)


def within(old, new):
    """Later releases may add fields, but change and drop none."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new
