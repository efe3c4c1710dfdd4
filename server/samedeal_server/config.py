"""What an operator can set. Each is a flag of `samedeal serve` and a SAMEDEAL_* variable."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

# Those of Chrome, Chromium, Firefox, Safari and Edge. Other browsers use one of them.
_PUSH_SERVICES = (
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)"
)


def _setting(default: T, help: str) -> T:
    return field(default=default, metadata={"help": help})


@dataclass(frozen=True)
class Limits:
    """Caps by address are roomy enough for a school behind one address."""

    max_frame_bytes: int = _setting(8192, "Largest message from a client.")
    max_json_depth: int = _setting(8, "Deepest nesting in a message.")
    messages_per_second: int = _setting(30, "Sustained messages for each connection.")
    message_burst: int = _setting(120, "Messages that a connection may send at once.")
    max_moves: int = _setting(20_000, "Moves for each player in one race.")
    max_changes: int = _setting(1000, "Changes to one lobby; returns and renames of one seat.")
    max_name_length: int = _setting(24, "Characters in a name.")
    max_unsent_bytes: int = _setting(1 << 20, "Unsent data before a connection is dropped.")
    hello_seconds: float = _setting(10.0, "Time that a new connection has to say hello.")
    max_connections: int = _setting(15_000, "Connections for each worker, before newcomers wait.")
    connections_per_address: int = _setting(1000, "Open connections to each worker.")
    requests_per_address: int = _setting(50, "Pages and API calls a second, to each worker.")
    guests_per_address: int = _setting(2000, "New guests an hour.")
    rooms_per_address: int = _setting(10_000, "New races an hour.")
    wrong_codes_per_address: int = _setting(1000, "Different unknown codes an hour, HTTP included.")
    max_club_members: int = _setting(500, "Members of one club.")
    clubs_per_player: int = _setting(20, "Clubs that a player is in, made or joined.")
    clubs_per_address: int = _setting(100, "New clubs an hour.")
    max_entrants: int = _setting(10_000, "Entrants of one tournament.")
    max_rounds: int = _setting(30, "Rounds of one tournament.")
    tournaments_per_player: int = _setting(20, "New tournaments an hour.")
    tournaments_per_address: int = _setting(200, "New tournaments an hour.")
    reviews_per_player: int = _setting(5, "Marked runs waiting for a review.")
    reports_per_player: int = _setting(10, "Reports an hour.")
    reports_per_address: int = _setting(100, "Reports an hour.")
    blocks_per_player: int = _setting(200, "Players that one player has blocked.")
    friends_per_player: int = _setting(200, "Friends of one player, counting those asked.")
    open_challenges: int = _setting(20, "Challenges of one player that have not been played.")
    invitations_per_player: int = _setting(60, "Challenges an hour, and as many friend requests.")
    solver_jobs_per_player: int = _setting(2, "Hints and deals, or analyses, awaited at once.")
    solver_queue: int = _setting(256, "Solver jobs waiting in each worker.")


@dataclass(frozen=True)
class Config:
    host: str = _setting("127.0.0.1", "Address to listen on; 0.0.0.0 lets your network in.")
    port: int = _setting(8000, "Port for the page and the socket; 0 picks a free one.")
    site_name: str = _setting("Samedeal", "The name on every page, link and notification.")
    contact: str = _setting("", "How to reach you, such as an email address or a link.")
    privacy_file: Path | None = field(
        default=None, metadata={"help": "A UTF-8 text of your own to add to /privacy."}
    )
    backup_dir: Path | None = field(
        default=None, metadata={"help": "Back up here daily, keeping 7 daily and 4 weekly."}
    )
    origins: tuple[str, ...] = _setting((), "Other sites whose pages may connect.")
    trusted_proxies: tuple[str, ...] = _setting((), "Networks whose X-Forwarded-For is believed.")
    solver_processes: int = _setting(1, "Processes for deals and analysis, in each worker.")
    deal_stock: int = _setting(3, "Deals kept ready for each difficulty of a game in use.")
    tournament_minutes: int = _setting(60, "Time between public tournaments; 0 stops them.")
    tournament_games: tuple[str, ...] = _setting(("tripeaks",), "Their games, played in turn.")
    tournament_rounds: int = _setting(3, "Their rounds.")
    tournament_round_seconds: int = _setting(180, "The time limit of each of those rounds.")
    reload_web: bool = _setting(False, "Read the browser client afresh, to see edits to it.")
    no_judge: bool = _setting(False, "Mark no run as a machine's, and look for no scouts.")
    tick_seconds: float = 1.0  # the beat of all background work; tests shorten it
    push_services: str = _PUSH_SERVICES  # a pattern of origins; tests put their stand-in here
    limits: Limits = field(default_factory=Limits)
