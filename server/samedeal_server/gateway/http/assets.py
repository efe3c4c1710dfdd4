"""The browser client's files."""

import base64
import hashlib
import json
import re
from html import escape
from pathlib import Path

from fastapi.staticfiles import StaticFiles

from samedeal_server.config import Config
from samedeal_server.games import VARIANTS

STAMP = "sources.sha256"
_CODE = re.compile(r'"(/[\w/.-]+\.(?:js|css|svg))"')
_TITLE = re.compile(r"<title>.*?</title>", re.DOTALL)
_IMPORT_MAP = re.compile(r'<script type="importmap">(.*?)</script>', re.DOTALL)


def web_folder() -> Path:
    """In a checkout it is client/web; a wheel has it beside the packages."""
    beside = Path(__file__).resolve().parents[3]
    checkout = beside.parent / "client" / "web"
    return checkout if beside.name == "server" and checkout.is_dir() else beside / "samedeal_web"


def bundle_folder(sources: Path) -> Path:
    return sources.with_name(f"{sources.name}_bundle")


def code_hash(sources: Path) -> str:
    """A hash of all that a bundle is built from."""
    return _hash(sources, suffixes=(".js", ".css", ".html"))


def is_bundled(sources: Path) -> bool:
    """Whether there is a bundle that was built from these very sources."""
    stamp = bundle_folder(sources) / STAMP
    return stamp.is_file() and stamp.read_text("utf-8").strip() == code_hash(sources)


class Assets:
    """Scripts and styles are also served under /v/RELEASE, which a browser keeps for good.

    There the bundle is laid over the sources, unless they have been edited since it was built.
    """

    def __init__(self, folder: Path) -> None:
        self.files, self.lasting_files = StaticFiles(directory=folder), StaticFiles()
        layers = [folder]
        self._imports: dict[str, list[str]] = {}
        if is_bundled(folder):
            layers.insert(0, bundle_folder(folder))
            self._imports = json.loads((layers[0] / "imports.json").read_bytes())
        self.lasting_files.all_directories = [*layers]
        digest = hashlib.sha256("".join(map(_hash, layers)).encode())
        self.release = digest.hexdigest()[:12]  # all servers of one release agree on it
        page = (layers[0] / "index.html").read_text("utf-8")
        self._page = _CODE.sub(rf'"/v/{self.release}\1"', page)
        self._manifest = folder / "manifest.webmanifest"
        digests = (hashlib.sha256(it.encode()).digest() for it in _IMPORT_MAP.findall(self._page))
        hashes = "".join(f" 'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)
        # Nothing from another site, and no inline script but the import map.
        self.policy = (
            f"default-src 'self'; script-src 'self'{hashes}; object-src 'none'; "
            "base-uri 'none'; form-action 'self'"
        )

    def manifest(self, site_name: str) -> bytes:
        manifest = json.loads(self._manifest.read_bytes())
        return json.dumps(manifest | {"name": site_name, "short_name": site_name}).encode()

    def page(self, head: str, path: list[str], site_name: str = Config.site_name) -> str:
        top, _, body = self._page.partition("</head>")
        body = body.replace(Config.site_name, escape(site_name))
        page = f"{top}{self._preloads(path)}</head>{body}"
        return _TITLE.sub(lambda _: head, page, count=1)

    def _preloads(self, path: list[str]) -> str:
        """Links to all that the screen at `path` will ask for, which saves it the round trips."""
        screen = _screen_modules(path)
        modules = ["main.js", "app/start.js", *screen]
        files = dict.fromkeys(file for each in modules for file in self._imports.get(each, []))
        home = f"/v/{self.release}"
        links = [f'<link rel="modulepreload" href="{home}/{file}" />' for file in files]
        if screen:
            links.append(f'<link rel="preload" as="style" href="{home}/styles/screens.css" />')
        return "".join(links)


def _screen_modules(path: list[str]) -> list[str]:
    """What app/routes.js will import, for the addresses at which people arrive to play."""
    match path:
        case ["daily"] | ["daily", _] | ["daily", _, _]:
            return ["screens/daily.js"]
        case ["r" | "solo" | "queue" | "daily", *rest] | ["new", "friend" | "bot", *rest]:
            families = [VARIANTS[name].family for name in rest[:1] if name in VARIANTS]
            return ["screens/race.js", *(f"games/{name}/index.js" for name in families)]
    return []


def _hash(folder: Path, suffixes: tuple[str, ...] = ("",)) -> str:
    digest = hashlib.sha256()
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        if path.name.endswith(suffixes):
            digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()
