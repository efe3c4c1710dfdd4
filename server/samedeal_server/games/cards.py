"""A card is its rank and then its suit, as in "TC"."""

from typing import TypeAlias

from samedeal_server.games.errors import BadDeal

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "CDHS"
OTHER_COLOUR = {"C": "DH", "D": "CS", "H": "CS", "S": "DH"}

DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
RANK = {card: RANKS.index(card[0]) + 1 for card in DECK}  # Ace is 1, King 13


def parse_card(text: object, where: str) -> Card:
    """Read a card as people write it: "TH", "10h" or " th "."""
    card = text.strip().upper().replace("10", "T") if isinstance(text, str) else None
    if card not in RANK:
        raise BadDeal(f"{text!r:.40} in {where} is not a card; write rank then suit, as in TH")
    return card


def parse_cards(cards: object, count: int, where: str) -> tuple[Card, ...]:
    if not isinstance(cards, list | tuple):
        raise BadDeal(f"{where} must be a list of {count} cards")
    if len(cards) != count:
        raise BadDeal(f"{where} has {len(cards)} cards, not {count}")
    return tuple(parse_card(card, where) for card in cards)
