"""The browser client's files."""

import base64
import gzip
import hashlib
import math
import re
import time
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
}
_SAFE_NAME = re.compile(r"[\w@-][\w.@-]{0,99}", re.ASCII)  # so never "..", a dot file or a slash
_CODE = re.compile(r'"(/[\w/.-]+\.(?:js|css))"')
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


def web_folder() -> Path:
    """In a checkout it is client/web; a wheel has it beside the packages."""
    beside = Path(__file__).resolve().parents[3]
    checkout = beside.parent / "client" / "web"
    return checkout if beside.name == "server" and checkout.is_dir() else beside / "samedeal_web"


class Assets:
    """Scripts and styles are also served under /v/RELEASE, which a browser keeps for good."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self._cache: dict[Path, tuple[tuple[int, int], Body]] = {}
        self._release, self._release_read = "", -math.inf

    def release(self) -> str:
        """A digest of every file, so that all servers of one release agree on it."""
        if time.monotonic() > self._release_read + 1:  # in a checkout, files change
            paths = sorted(path.relative_to(self._folder).parts for path in self._folder.rglob("*"))
            tags = (f"{path}{file.etag}" for path in paths if (file := self.file([*path])))
            self._release = hashlib.sha256("".join(tags).encode()).hexdigest()[:12]
            self._release_read = time.monotonic()
        return self._release

    def file(self, path: list[str]) -> Body | None:
        if len(path) > 8 or not all(map(_SAFE_NAME.fullmatch, path)):
            return None
        file = self._folder.joinpath(*path)
        if file.suffix not in _TYPES or not file.is_file():
            return None
        status = file.stat()
        version = status.st_mtime_ns, status.st_size
        if file not in self._cache or self._cache[file][0] != version:
            self._cache[file] = version, Body(file.read_bytes(), _TYPES[file.suffix], is_file=True)
        return self._cache[file][1]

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
        return _CODE.sub(rf'"/v/{self.release()}\1"', page.data.decode())
