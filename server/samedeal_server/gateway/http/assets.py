"""The browser client's files."""

import base64
import hashlib
import re
from pathlib import Path

from fastapi.staticfiles import StaticFiles

_CODE = re.compile(r'"(/[\w/.-]+\.(?:js|css|svg))"')
_TITLE = re.compile(r"<title>.*?</title>", re.DOTALL)
_IMPORT_MAP = re.compile(r'<script type="importmap">(.*?)</script>', re.DOTALL)


def web_folder() -> Path:
    """In a checkout it is client/web; a wheel has it beside the packages."""
    beside = Path(__file__).resolve().parents[3]
    checkout = beside.parent / "client" / "web"
    return checkout if beside.name == "server" and checkout.is_dir() else beside / "samedeal_web"


class Assets:
    """Scripts and styles are also served under /v/RELEASE, which a browser keeps for good."""

    def __init__(self, folder: Path) -> None:
        self.files = StaticFiles(directory=folder)
        digest = hashlib.sha256()
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
        self.release = digest.hexdigest()[:12]  # all servers of one release agree on it
        page = (folder / "index.html").read_text("utf-8")
        self._page = _CODE.sub(rf'"/v/{self.release}\1"', page)
        digests = (hashlib.sha256(it.encode()).digest() for it in _IMPORT_MAP.findall(self._page))
        hashes = "".join(f" 'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)
        # Nothing from another site, and no inline script but the import map.
        self.policy = (
            f"default-src 'self'; script-src 'self'{hashes}; object-src 'none'; "
            "base-uri 'none'; form-action 'self'"
        )

    def page(self, head: str) -> str:
        return _TITLE.sub(lambda _: head, self._page, count=1)
