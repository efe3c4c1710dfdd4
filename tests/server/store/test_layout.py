"""The store's folders stay small enough to take in at a glance."""

from collections import Counter
from pathlib import Path

from samedeal_server import store


def test_no_folder_of_the_store_holds_more_than_16_files():
    files = (path for path in Path(store.__file__).parent.rglob("*") if path.is_file())
    sizes = Counter(path.parent for path in files if path.suffix != ".pyc")
    assert max(sizes.values()) <= 16, sizes.most_common(1)
