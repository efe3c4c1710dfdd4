"""What the games of piles share: Yukon, Klondike, FreeCell and Spider. It is no family itself."""
