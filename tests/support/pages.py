"""Compares what two releases answer."""


def within(old, new):
    """Later releases may add fields, but change and drop none."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new
