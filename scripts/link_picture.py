"""Draws the picture that a shared link shows. Its cards are face down, so it gives none away.

./dev run python -m scripts.link_picture
"""

import base64
from pathlib import Path

from playwright.sync_api import sync_playwright

from harness.chromium import find_chromium

WEB = Path(__file__).resolve().parents[1] / "client" / "web"
PICTURE = WEB / "icons" / "link.png"
# Three peaks, as (column, row).
_CARDS = [
    (peak * 3 + column + (2 - row) / 2, row)
    for row in range(3)
    for peak in range(3)
    for column in range(row + 1)
]


def _inline(path: str, kind: str) -> str:
    return f"data:{kind};base64,{base64.b64encode((WEB / path).read_bytes()).decode()}"


def page() -> str:
    font = _inline("vendor/figtree/figtree-latin-wght-normal.woff2", "font/woff2")
    back = _inline("table/back.svg", "image/svg+xml")
    cards = "".join(
        f'<img src="{back}" style="left: {65 + 120 * column}px; top: {290 + 72 * row}px">'
        for column, row in _CARDS
    )
    return f"""<style>
      @font-face {{ font-family: Figtree; font-weight: 300 900; src: url({font}) }}
      body {{ margin: 0; background: #14573f; color: #f4f8f4; font: 44px Figtree }}
      h1, p {{ margin: 0; text-align: center }}
      h1 {{ padding-top: 48px; font-size: 116px; letter-spacing: -0.02em }}
      p {{ color: #f5d07a }}
      img {{ position: absolute; width: 102px; border: 4px solid #fffdf8; border-radius: 10px }}
    </style><h1>Samedeal</h1><p>Same deal, same clock. Who clears it first?</p>{cards}"""


if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        tab = browser.new_page(viewport={"width": 1200, "height": 630})
        tab.set_content(page())
        tab.screenshot(path=PICTURE)
    print(f"Wrote {PICTURE}")
