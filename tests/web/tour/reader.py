"""Someone with a small phone who reads the pseudo-language, and notes what is wrong on each screen.

With SAMEDEAL_TOUR=de they read German instead, and only take pictures, into `.tour/de`.
"""

import os
import re
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT
from playwright.async_api import expect

from harness.visitor import DESKTOP, PHONE
from scripts import messages
from tests.web import pseudo_language

LANGUAGE = os.environ.get("SAMEDEAL_TOUR")
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 740}}
_CHECKS = Path(__file__).with_name("checks.js").read_text("utf-8")
_PROPER_NAMES = "Samedeal Chrome Linux English Español Deutsch Français Português"
_TEXT_PX = 16
# A theme changes only colours.
_COLOURS = {"runOnly": ["color-contrast", "link-in-text-block"]}


class Reader:
    def __init__(self, visitor, catalogue, devtools):
        self.visitor, self.page = visitor, visitor.page
        self._catalogue, self._devtools = catalogue, devtools
        self.kept, self.faults = _PROPER_NAMES.split(), {}

    @classmethod
    async def arrive(cls, visit, site):
        visitor = await visit(site, None, SMALL_PHONE, locale=LANGUAGE or pseudo_language.LOCALE)
        page = visitor.page
        catalogue = messages.read(LANGUAGE) if LANGUAGE else pseudo_language.catalogue()
        await page.route("**/languages/*.json", lambda route: route.fulfill(json=catalogue))
        await page.goto("/")
        reader = cls(visitor, catalogue, await page.context.new_cdp_session(page))
        reader.kept += [(await visitor.player())["name"], site.url, site.url.split("//")[1]]
        return reader

    def _pattern(self, message):
        entry = self._catalogue[message]
        forms = [entry] if isinstance(entry, str) else entry.values()
        return "|".join(".*".join(map(re.escape, re.split(r"\{\w+\}", it))) for it in forms)

    def labelled(self, message):
        return self.page.get_by_label(re.compile(self._pattern(message)))

    async def press(self, message):
        name = re.compile(f"^({self._pattern(message)})$")
        within = self.page.locator("body, dialog[open]").last  # found anew, as a dialog may close
        controls = within.get_by_role("button", name=name).or_(
            within.get_by_role("link", name=name)
        )
        await controls.first.click()

    async def check(self, message, path=None):
        """Look at the screen on which that message shows."""
        if path:
            await self.page.goto(path)
        text = self.page.get_by_text(re.compile(self._pattern(message)))
        await expect(text.or_(self.labelled(message)).filter(visible=True).first).to_be_visible()
        await self.look(message)

    async def check_dialog(self, button, title, then=None):
        """Open a dialog and look at it. Close it, unless `then` names one of its buttons."""
        await self.press(button)
        dialog = self.page.get_by_role("dialog", name=re.compile(self._pattern(title))).last
        await expect(dialog).to_be_visible()
        await self.look(title)
        if then != "":
            await self.press(then or "Close")

    async def look(self, name, translated=True):
        await expect(self.page.locator("main .waiting")).to_have_count(0)
        if LANGUAGE:
            return await self._take_picture(name)
        for fault in await self.inspect(translated):
            self.faults.setdefault(fault, name)
        return None

    async def inspect(self, translated=True):
        page = self.page
        if not await page.evaluate("'checks' in window"):
            await page.evaluate(AXE_SCRIPT)
            await page.evaluate(_CHECKS)
        faults = [*await self._run("clipped"), *await self._run("tooWide")]
        faults += await self._run("untranslated", self.kept) if translated else []
        faults += await self._axe("dark", "light")

        await self._set_text_size(2 * _TEXT_PX)
        faults += [f"with large text, {fault}" for fault in await self._run("tooWide")]
        await self._set_text_size(_TEXT_PX)

        await self.visitor.resize(DESKTOP["viewport"])
        faults += await self._axe("light", "dark")
        await self.visitor.resize(SMALL_PHONE["viewport"])
        return faults

    async def _run(self, check, argument=None):
        script = "([check, argument]) => checks.settled().then(() => checks[check](argument))"
        return await self.page.evaluate(script, [check, argument])

    async def _axe(self, *themes):
        faults = []
        for theme, rules in zip(themes, [{}, _COLOURS], strict=True):
            await self.page.emulate_media(color_scheme=theme)
            faults += await self._run("inaccessible", rules)
        return faults

    async def _set_text_size(self, px):
        """As the browser's own setting does, which a page can ignore but must not."""
        await self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": px}})
        await expect(self.page.locator("html")).to_have_css("font-size", f"{px}px")

    async def _take_picture(self, name):
        folder = Path(".tour", LANGUAGE)
        number = len(list(folder.glob("*.png")))
        path = folder / "{:03}-{}.png".format(number, re.sub(r"\W+", "-", name)[:40])
        whole = not await self.page.locator("dialog[open]").count()
        await self.page.screenshot(path=path, full_page=whole)
