"""The browser client's files."""

import base64
import gzip
import hashlib
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

JSON = "application/json"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": JSON,
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
}
_CODE = re.compile(r'"(/[\w/.-]+\.(?:js|css|svg))"')
_TITLE = re.compile(r"<title>.*?</title>", re.DOTALL)
_IMPORT_MAP = re.compile(r'<script type="importmap">(.*?)</script>', re.DOTALL)


@dataclass(eq=False)
class Body:
    data: bytes
    content_type: str
    is_file: bool = False
    saved_as: str | None = None  # a download's file name
    is_embed: bool = False  # a page that other sites may frame

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.data, 6, mtime=0)

    @cached_property
    def etag(self) -> str:
        return f'W/"{hashlib.sha256(self.data).hexdigest()[:20]}"'

    def prepared(self) -> Self:
        """With the dear parts worked out already, by whoever has the time."""
        _ = self.gzipped, self.etag
        return self

    def size(self) -> int:
        return len(self.data) + len(self.gzipped)


def web_folder() -> Path:
    """In a checkout it is client/web; a wheel has it beside the packages."""
    beside = Path(__file__).resolve().parents[3]
    checkout = beside.parent / "client" / "web"
    return checkout if beside.name == "server" and checkout.is_dir() else beside / "samedeal_web"


class Assets:
    """Scripts and styles are also served under /v/RELEASE, which a browser keeps for good."""

    def __init__(self, folder: Path) -> None:
        """Reads them all, so that a request can only ever be given one of these."""
        paths = {path.relative_to(folder).parts: path for path in sorted(folder.rglob("*"))}
        self._files = {
            parts: Body(path.read_bytes(), _TYPES[path.suffix], is_file=True)
            for parts, path in paths.items()
            if path.suffix in _TYPES and not any(part.startswith(".") for part in parts)
        }
        tags = "".join(f"{parts}{file.etag}" for parts, file in self._files.items())
        # All servers of one release agree on it.
        self.release = hashlib.sha256(tags.encode()).hexdigest()[:12]

    def file(self, path: list[str]) -> Body | None:
        return self._files.get(tuple(path))

    def page(self, head: str) -> Body:
        html = _TITLE.sub(lambda _: head, self._html("index.html"), count=1)
        return Body(html.encode(), _TYPES[".html"])

    def policy(self, body: Body) -> str:
        """Nothing from another site, and no inline script but the import map."""
        maps = _IMPORT_MAP.findall(self._html("index.html"))
        digests = (hashlib.sha256(each.encode()).digest() for each in maps)
        framers = "*" if body.is_embed else "'none'"
        hashes = "".join(f" 'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)
        return (
            f"default-src 'self'; script-src 'self'{hashes}; object-src 'none'; "
            f"base-uri 'none'; form-action 'self'; frame-ancestors {framers}"
        )

    def _html(self, *path: str) -> str:
        page = self.file([*path])
        assert page, "the browser client is missing from this installation"
        return _CODE.sub(rf'"/v/{self.release}\1"', page.data.decode())
