"""Reads stored JSON."""

from functools import partial

from pydantic_core import from_json

# Most values are ids and codes, which would fill pydantic's cache of strings to no purpose.
read_json = partial(from_json, cache_strings="keys")
