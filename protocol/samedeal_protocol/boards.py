"""Boards as players see them. These types have no place for a hidden card."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import ConfigDict, Discriminator, Field, Tag

from samedeal_protocol.base import Model

FACE_DOWN = "?"


class TriPeaksView(Model):
    kind: Literal["tripeaks"] = "tripeaks"
    slots: list[str | None]  # a card, "?" when face down, null when cleared
    waste: str
    stock: int


class PileView(Model):
    down: int
    up: list[str]  # bottom first


class YukonView(Model):
    kind: Literal["yukon"] = "yukon"
    piles: list[PileView]
    foundations: list[str | None]  # top cards; the clubs' places first, then D, H and S


class PilesView(Model):
    """Any game that is told as piles, each under the name that its moves use: "t0", "w"."""

    kind: Literal["piles"] = "piles"
    named: dict[str, PileView]
    redeals: int | None = None  # how often the waste may still be turned over, if that is limited


_KINDS = ("tripeaks", "yukon", "piles")


class UnknownView(Model):
    """A kind of board from a later release. Its fields are kept, but it cannot be drawn."""

    model_config = ConfigDict(extra="allow")

    kind: str = Field(json_schema_extra={"not": {"enum": [*_KINDS]}})


View: TypeAlias = TriPeaksView | YukonView | PilesView | UnknownView


def _kind(view: Any) -> str:
    kind = view.get("kind") if isinstance(view, dict) else getattr(view, "kind", None)
    return kind if kind in _KINDS else "unknown"


AnyView: TypeAlias = Annotated[
    Annotated[TriPeaksView, Tag("tripeaks")]
    | Annotated[YukonView, Tag("yukon")]
    | Annotated[PilesView, Tag("piles")]
    | Annotated[UnknownView, Tag("unknown")],
    Discriminator(_kind),
]


class PileChange(Model):
    down: int
    keep: int  # how many of the old face-up cards stay
    add: list[str]

    def applied_to(self, pile: PileView) -> PileView:
        return PileView(down=self.down, up=pile.up[: self.keep] + self.add)


class Change(Model):
    """What one step did to a view, by slot, pile or foundation. Absent parts did not change."""

    slots: dict[int, str | None] | None = None
    waste: str | None = None
    stock: int | None = None
    piles: dict[int, PileChange] | None = None
    foundations: dict[int, str | None] | None = None
    named: dict[str, PileChange] | None = None
    redeals: int | None = None

    def applied_to(self, view: View) -> View:
        if isinstance(view, UnknownView):
            return view
        if isinstance(view, TriPeaksView):
            return TriPeaksView(
                slots=_patched(view.slots, self.slots),
                waste=self.waste or view.waste,
                stock=view.stock if self.stock is None else self.stock,
            )
        if isinstance(view, PilesView):
            changed = {
                name: pile.applied_to(view.named[name]) for name, pile in (self.named or {}).items()
            }
            redeals = view.redeals if self.redeals is None else self.redeals
            return PilesView(named=view.named | changed, redeals=redeals)
        piles = list(view.piles)
        for i, pile in (self.piles or {}).items():
            piles[i] = pile.applied_to(piles[i])
        return YukonView(piles=piles, foundations=_patched(view.foundations, self.foundations))


class Step(Model):
    """One move of a recorded run or a solver's line, ready to draw."""

    move: str
    change: Change
    progress: int
    ms: int | None = None


class Fits(Model):
    """A card plays on a target if its rank is in `ranks[target's rank]`, and its suit likewise."""

    ranks: dict[str, list[str]]
    suits: dict[str, list[str]]
    empty: list[str]  # the ranks that fill an empty pile
    # If given, cards move together only if each fits the one beneath by `ranks` and these suits.
    run_suits: dict[str, list[str]] | None = None
    draws: int | None = None  # how many cards a draw takes from the stock, in a game of named piles
    alone: list[str] | None = None  # where cards leave in pairs, the ranks that need no partner


def _patched(cards: list[str | None], patch: dict[int, str | None] | None) -> list[str | None]:
    return [(patch or {}).get(i, card) for i, card in enumerate(cards)]
