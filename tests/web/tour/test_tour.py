"""The tour leaves nothing out, and notices each kind of fault."""

import re
from pathlib import Path

import pytest

from scripts.messages import WEB
from tests.web.tour.reader import Reader

TOUR = Path(__file__).with_name("test_screens.py").read_text("utf-8")


def test_every_route_is_toured():
    source = (WEB / "app" / "routes.js").read_text("utf-8")
    routes = re.findall(r'^\s*\[\s*"([^"]*)",', source, re.MULTILINE)
    assert len(routes) > 25
    addresses = re.findall(r'"(/[^"#]*)', TOUR)
    shown = {next((it for it in routes if matches(it, address)), None) for address in addresses}
    assert not set(routes) - shown, "add these to test_screens.py"


def matches(route, address):
    optional = re.sub(r"/:\w+\?", "(/[^/]+)?", f"/{route}")
    return re.fullmatch(re.sub(r":\w+", "[^/]+", optional), address)


def test_every_dialog_is_toured():
    source = "".join(path.read_text("utf-8") for path in WEB.rglob("*.js"))
    titles = re.findall(r'<\$\{(?:Dialog|Confirm)\}[^>]*?title=\$\{t\(("[^"]+")', source)
    titles += re.findall(r'title: t\(("[^"]+\?")', source)
    assert len(titles) > 15
    assert not {title for title in titles if title not in TOUR}, "add these to test_screens.py"


@pytest.mark.slow
async def test_each_kind_of_fault_is_noticed(visit, server):
    reader = await Reader.arrive(visit, server)
    await reader.check("There is no page at this address.", "/nowhere")
    await reader.page.locator("main").evaluate(
        """(main) => main.insertAdjacentHTML("beforeend", `
            <p>Plain</p>
            <p id="cut">ééééé</p>
            <p id="wide">é</p>
            <p id="dim">éé</p>`)"""
    )
    for id, style in {
        "cut": "width: 9px; overflow: hidden; white-space: nowrap",
        "wide": "width: 15rem",
        "dim": "color: #222",
    }.items():
        await reader.page.evaluate(f"document.getElementById('{id}').style = '{style}'")
    kinds = {re.split("[:,]", fault)[0] for fault in await reader.inspect()}
    assert kinds == {"untranslated", "clipped", "with large text", "axe color-contrast"}
