"""A program that follows the last release's manual keeps working."""

import re

import pytest

from harness import released
from tests.client.races import stock
from tests.client.test_examples import MANUALS_SERVER, run_python

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("number", range(4))
async def test_a_program_in_the_released_manual_prints_what_its_comments_say(server, number):
    manual = released.read(released.LAST_RELEASE, "docs/clients.md")
    program = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)[number]
    await stock(server, 3)
    assert MANUALS_SERVER in program
    output = await run_python("-c", program.replace(MANUALS_SERVER, server.url))
    assert output.splitlines() == re.findall(r"print\(.*\)  # (.*)", program)
