"""How a long history's summary is laid out in pages, so that a reader or writer needs only a few.

The player and the public are shown different games, so each has its own totals, its races' codes in
order, and its tallies against every rival.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, TypeAlias

from pydantic_core import from_json, to_json

from samedeal_server.games import VARIANTS
from samedeal_server.services.results.totals import Tally, Totals, added, people_in, tallied
from samedeal_server.store.results.results import StoredResult
from samedeal_server.store.results.summaries import Pages

Viewer: TypeAlias = Literal["owner", "public"]

VIEWERS: tuple[Viewer, ...] = ("owner", "public")
# A summary of another version is made again. Raise the first number if its pages change.
VERSION = f"3/{','.join(VARIANTS)}"
LAST = "last"  # the page with the latest result's time and code
_CODES_A_PAGE = 100


def totals_page(viewer: Viewer) -> str:
    return f"{viewer}:totals"


def totals_in(pages: Pages, viewer: Viewer) -> Totals:
    return Totals.model_validate_json(pages.get(totals_page(viewer), b"{}"))


def played(totals: Totals, variant: str | None) -> int:
    if variant is None:
        return totals.played
    return totals.games[variant].sums.played if variant in totals.games else 0


def codes_page(viewer: Viewer, variant: str | None, number: int) -> str:
    """The page with that race of one game, or of all games, counting from 0 for the oldest."""
    return f"{viewer}:codes:{variant or ''}:{number // _CODES_A_PAGE}"


def codes_in(
    pages: Pages, viewer: Viewer, variant: str | None, numbers: Iterable[int]
) -> list[str]:
    places = [(codes_page(viewer, variant, each), each % _CODES_A_PAGE) for each in numbers]
    codes = {name: pages.get(name, b"").decode().split() for name in dict(places)}
    return [codes[name][i] for name, i in places if i < len(codes[name])]


def shown(results: Iterable[StoredResult], viewer: Viewer) -> list[StoredResult]:
    known = (each for each in results if each.variant in VARIANTS)
    return [each for each in known if viewer == "owner" or each.is_public]


def rivals_pages(ids: Iterable[str]) -> set[str]:
    return {_rivals_page("owner", id) for id in ids}


def tallies_in(pages: Pages, names: Iterable[str]) -> dict[str, Tally]:
    met = (from_json(pages.get(name, b"{}"), cache_strings=False).items() for name in names)
    return {id: Tally(*tally) for each in met for id, tally in each}


def is_next(pages: Pages, result: StoredResult) -> bool:
    return result.order > tuple(from_json(pages.get(LAST, b"[]"), cache_strings=False))


def needed(pages: Pages, result: StoredResult) -> list[str]:
    """The names of the pages that adding the result changes, given the pages of totals."""
    codes = (
        codes_page(each, game, played(totals_in(pages, each), game))
        for each in VIEWERS
        for game in (None, result.variant)
    )
    return [*codes, *(_rivals_page(each, r.id) for each in VIEWERS for r in people_in(result))]


def written(pages: Pages, results: list[StoredResult]) -> Pages:
    """The pages that change when the results, oldest first, are added."""
    changed = {LAST: to_json(results[-1].order)} if results else {}
    for viewer in VIEWERS:
        before, new = totals_in(pages, viewer), shown(results, viewer)
        for game in {None, *(each.variant for each in new)}:
            codes = (each.code for each in new if game in (None, each.variant))
            for number, code in enumerate(codes, played(before, game)):
                name = codes_page(viewer, game, number)
                changed[name] = changed.get(name, pages.get(name, b"")) + f"{code} ".encode()
        names = {_rivals_page(viewer, rival.id) for each in new for rival in people_in(each)}
        tallies = tallied(tallies_in(pages, names), new)
        rivals: dict[str, dict[str, Tally]] = defaultdict(dict)
        for id, tally in tallies.items():
            rivals[_rivals_page(viewer, id)][id] = tally
        changed |= {name: to_json(each) for name, each in rivals.items()}
        changed[totals_page(viewer)] = added(before, new, tallies).encode()
    return changed


def _rivals_page(viewer: Viewer, id: str) -> str:
    return f"{viewer}:rivals:{id[:2]}"
