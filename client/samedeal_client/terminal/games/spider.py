"""Spider, in any number of suits: where its cards lie, and how a whole suit leaves."""

from samedeal_client.terminal.games.family import Family
from samedeal_client.terminal.table.canvas import Spot
from samedeal_client.terminal.table.going_home import going_home
from samedeal_client.terminal.table.named_piles import numbered, top
from samedeal_client.terminal.table.pile_layout import RANKS, STOCK, PileLayout, Place
from samedeal_client.terminal.table.piles import PILE_KEYS, PileBoard
from samedeal_protocol.boards import PilesView, PileView


class SpiderBoard(PileBoard[PilesView]):
    letters = "d"
    draws_quickly = False

    def lay_out(self, view: PilesView) -> PileLayout:
        piles, runs = numbered(view, "t"), numbered(view, "f")
        first = len(piles) - len(runs)
        places = {Spot("foundation", i): Place(first + i, top(run)) for i, run in enumerate(runs)}
        return PileLayout(piles, {STOCK: Place(0, None, down=view.named["s"].down), **places})

    @property
    def prompt(self) -> str:
        if self.view.named["s"].down and self.moves and STOCK not in self.moves and not self.held:
            return "Put a card in every empty pile before you deal."
        return super().prompt

    def pictures_between(self, before: PileLayout, after: PileLayout) -> list[PileLayout]:
        """The suit lies whole on its King, and then leaves card by card."""
        pairs = zip(before.places.values(), after.places.values(), strict=True)
        for king in (now.card for was, now in pairs if now.card and not was.card):
            for number, (was, now) in enumerate(zip(before.piles, after.piles, strict=True)):
                under = now.down + len(now.up) - was.down
                if under >= 0 and was.up[under : under + 1] == [king]:
                    up = was.up[:under] + [rank + king[1] for rank in reversed(RANKS)]
                    whole = after.with_pile(number, PileView(down=was.down, up=up))
                    return going_home(PileLayout(whole.piles, before.places), after)
        return []


FAMILY = Family(
    title="Spider",
    picture=("▀  ▀▀▀▀▀▀", "████▀▀▀▀▀"),
    view=PilesView,
    board=SpiderBoard,
    rule=(
        "Build eight runs from King to Ace in one suit; each leaves by itself. Piles build down "
        "in any suit, but only a run in one suit moves as one."
    ),
    keys={"D": "deal a card onto each pile; none may be empty", **PILE_KEYS},
)
