"""The privacy page. The server draws it, so that reading it needs no script and makes no guest.

Its words are in a file for each language, beside this one.
"""

import re
import tomllib
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

from samedeal_server.config import Config

LANGUAGES = ("en", "es", "de", "fr", "pt", "ja")

_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · {site}</title>
<link rel="icon" href="/icons/icon.svg">
<link rel="stylesheet" href="/styles/base.css">
<link rel="stylesheet" href="/styles/privacy.css">
<body>{banner}<div class="page privacy">
<header><a class="brand" href="/"><img src="/icons/icon.svg" alt="" width="30" height="30">\
<bdi>{site}</bdi></a></header>
<main><h1>{title}</h1><p>{summary}</p>{sections}</main>
<footer><div class="about">{languages}</div></footer>
</div></body></html>"""
_EMAIL = re.compile(r"[\w.+-]+@[\w-]+(\.[\w-]+)+")
_LINK = re.compile(r"(https?://|mailto:)\S+", re.IGNORECASE)


def language_for(wishes: str) -> str:
    """The first that the page has, of a list of languages as in Accept-Language."""
    tags = re.findall(r"(?:^|,)\s*([a-z]+)", wishes.lower())
    return next((tag for tag in tags if tag in LANGUAGES), LANGUAGES[0])


@cache
def words(language: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{language}.toml").read_text("utf-8"))


class Privacy:
    def __init__(self, config: Config) -> None:
        self._config, file = config, config.privacy_file
        self._own_text = file.read_text("utf-8-sig").strip() if file else ""

    def page(self, language: str, notice: str | None) -> str:
        said, contact = words(language), self._config.contact
        ask = f"{escape(said['ask'])} {_linked(contact)}" if contact else escape(said["ask_anyway"])
        rights = f'<p>{escape(said["rights"])}</p><p><a href="/settings">{said["settings"]}</a></p>'
        own = f'<p class="own" lang="" dir="auto">{escape(self._own_text)}</p>'
        sections = [
            *(_topic(topic, said) for topic in said["topics"].values()),
            _section(said["rights_title"], rights),
            _section(said["ask_title"], f"<p>{ask}</p>"),
            _section(said["own_title"], own) if self._own_text else "",
        ]
        banner = f'<div class="banner"><p><bdi>{escape(notice)}</bdi></p></div>' if notice else ""
        return _PAGE.format(
            language=language,
            site=escape(self._config.site_name),
            title=escape(said["title"]),
            summary=escape(said["summary"]),
            banner=banner,
            sections="".join(sections),
            languages="".join(
                f'<a href="?lang={tag}" lang="{tag}">{words(tag)["language"]}</a>'
                for tag in LANGUAGES
            ),
        )


def _topic(topic: dict[str, str], said: dict[str, Any]) -> str:
    facts = (f"<dt>{said[name]}</dt><dd>{escape(topic[name])}</dd>" for name in ("kept", "seen"))
    return _section(topic["title"], f"<p>{escape(topic['what'])}</p><dl>{''.join(facts)}</dl>")


def _section(title: str, body: str) -> str:
    return f'<section class="panel stack"><h2>{escape(title)}</h2>{body}</section>'


def _linked(contact: str) -> str:
    """An email address or a URL is a link, and anything else is plain words."""
    target = f"mailto:{contact}" if _EMAIL.fullmatch(contact) else contact
    text = f"<bdi>{escape(contact)}</bdi>"
    return f'<a href="{escape(target)}">{text}</a>' if _LINK.fullmatch(target) else text
