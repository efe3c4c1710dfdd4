"""What can go wrong with the store. Each message is one line, fit to show an operator."""


class StoreError(Exception):
    """The store cannot be used as it is."""


class StoreUnavailable(StoreError):
    """The store cannot be reached or written to just now; trying again may work."""
