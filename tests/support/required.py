"""Outside programs that some tests need. Without one a test skips visibly, and in CI it fails."""

import os

import pytest

from harness.chromium import find_chromium


def require(found, reason):
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    return found


def require_chromium():
    return require(find_chromium(), "no Chromium: install one, or set SAMEDEAL_TEST_CHROMIUM")
