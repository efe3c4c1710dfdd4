"""Every key in the store. Keys that one script touches share a hash tag, so a cluster works."""

FORMAT = "sd:format"  # string: the version of everything below
MIGRATION = "sd:migration"  # string: the number of the next migration, until the last is done
MIGRATION_LOCK = "sd:migration:lock"  # string: the process that is migrating. It expires.
CLOCK = "sd:clock"  # string: a time that tests set; absent in real use
TIMERS = "sd:due"  # sorted set: "SUBJECT kind" by the time when it is due
PROCESSES = "sd:processes"  # sorted set: server processes by their last beat
UPTIME = "sd:uptime"  # hash: when a server last reported, and the last outages
VISITORS = "sd:visitors"  # sorted set: guests who may have kept nothing, by when they expire
QUEUE = "sd:queue"  # hash: a player's ticket for a quick match
REVIEWS = "sd:reviews"  # sorted set: "PLAYER kind subject" that may wait for a moderator, by age
REPORTS = "sd:reports"  # sorted set: "PLAYER subject" that was reported and waits, by age
ACTIONS = "sd:actions"  # sorted set: "PLAYER number" of each moderator's action, by number
ACTION_COUNT = "sd:actions:count"  # string: the last number given
WORD_LIST = "sd:words"  # string: the operator's word list, as JSON
ANNOUNCEMENTS = "sd:announcements"  # hash: the operator's notice and stop. Also their channel.
PUSH_KEY = "sd:push:key"  # string: the private key that signs notifications, as PEM
BACKUPS = "sd:backups"  # hash: how the scheduled backups have gone
BACKUP_LOCK = "sd:backups:lock"  # string: the process that is taking one. It expires.
PLAYER_NEWS = "sd:players"  # channel: the id of each player who has just changed
LIVE = "sd:{live}"  # sorted set: listed races, best first
HIGHLIGHTS = "sd:{live}:highlights"  # sorted set: listed races that have closed, best last
LIVE_RACES = "sd:{live}:races"  # hash: what the list shows of each


def race(code: str) -> str:
    """Hash: the log and the fields that guard it, or a compacted race. Also the race's channel."""
    return f"sd:race:{code}"


def player(id: str) -> str:
    """Hash: name, hashed secret and ratings."""
    return f"sd:player:{{{id}}}"


def credentials(id: str) -> str:
    """String: the player's devices, private links and passkeys, as JSON."""
    return f"{player(id)}:keyring"


def results(id: str) -> str:
    """Hash: the player's result in each race."""
    return f"{player(id)}:results"


def summary(id: str) -> str:
    """Hash: what a long history adds up to. It can be made again from the results."""
    return f"{player(id)}:summary"


def ghost_tries(id: str) -> str:
    """Hash: races that others ran against the player's ghosts."""
    return f"{player(id)}:tries"


def ghost_try_order(id: str) -> str:
    """Sorted set: "RUN AT CODE" and "* AT CODE" for each of those tries, to read the newest."""
    return f"{ghost_tries(id)}:order"


def mistakes(id: str) -> str:
    """Hash: the player's latest proven mistakes, by position."""
    return f"{player(id)}:mistakes"


def unfinished(id: str) -> str:
    """Sorted set: races in which the player may still have a seat. It expires."""
    return f"{player(id)}:unfinished"


def runs(id: str) -> str:
    """Hash: the races in which the player went first, until they close."""
    return f"{player(id)}:runs"


def marks(id: str) -> str:
    """Hash: the player's marked runs, by race."""
    return f"{player(id)}:marks"


def scouting(id: str) -> str:
    """Hash: the player's last record of dailies that was put up for review, by game."""
    return f"{player(id)}:scouting"


def struck(id: str) -> str:
    """Hash: the player's results that were struck, by race."""
    return f"{player(id)}:struck"


def blocks(id: str) -> str:
    """Sorted set: those whom the player has blocked, by when."""
    return f"{player(id)}:blocks"


def inbox(id: str) -> str:
    """Hash: the player's inbox, by item. Also the player's channel."""
    return f"{player(id)}:inbox"


def looking(id: str) -> str:
    """Channel: a process subscribes while the player has a page in view. Nothing is sent on it."""
    return f"sd:looking:{{{id}}}"


def friends(id: str) -> str:
    """Sorted set: those whom the player wants as friends, by when. Friends have each other."""
    return f"{player(id)}:friends"


def challenges(id: str) -> str:
    """Sorted set: "CODE PLAYER" for each challenge of the player's that may be open. It expires."""
    return f"{player(id)}:challenges"


def reports(id: str) -> str:
    """Hash: reports about the player, by "REPORTER subject". It expires."""
    return f"{player(id)}:reports"


def reports_made(id: str) -> str:
    """Hash: a field "PLAYER subject" for each report that the player made. It expires."""
    return f"{player(id)}:reported"


def actions(id: str) -> str:
    """Hash: what moderators did about the player, by number."""
    return f"{player(id)}:actions"


def player_clubs(id: str) -> str:
    """Sorted set: clubs that the player may be in, by when they joined."""
    return f"{player(id)}:clubs"


def club(id: str) -> str:
    """Hash: name, game, owner and invitation."""
    return f"sd:club:{{{id}}}"


def club_members(id: str) -> str:
    """Sorted set: players by when they joined."""
    return f"{club(id)}:members"


def club_removed(id: str) -> str:
    """Set: players whom the present invitation does not let back in."""
    return f"{club(id)}:removed"


def player_tournaments(id: str) -> str:
    """Hash: the player's record in each tournament that they entered or hosted."""
    return f"{player(id)}:tournaments"


def tournament(code: str) -> str:
    """Hash: the log and the fields that guard it. Also the tournament's channel."""
    return f"sd:tournament:{{{code}}}"


def tournament_runs(code: str, round: int) -> str:
    """Hash: each entrant's race and how it stands, until the round is scored."""
    return f"{tournament(code)}:runs:{round}"


def tournament_attendance(code: str) -> str:
    """Hash: who is connected to which process, or when they left, until the finish."""
    return f"{tournament(code)}:attendance"


def tournament_lease(code: str, job: str) -> str:
    """String: a lease held by the process that is doing that job. It expires."""
    return f"{tournament(code)}:lease:{job}"


def tournament_list(club_id: str | None) -> str:
    """Sorted set: a club's tournaments or else the listed ones, by their start."""
    return f"{club(club_id)}:tournaments" if club_id else "sd:tournaments:listed"


def scheduled_tournament(at: int) -> str:
    """String: the code of the server's own tournament for that time, until it is over."""
    return f"sd:tournaments:scheduled:{at}"


def ladder(variant: str) -> str:
    """Sorted set: players by minus their rating, and those whose rating is provisional last."""
    return f"sd:ladder:{variant}"


def ladder_field(variant: str, field: str) -> str:
    """Sorted set: the ladder's people or machines, while it has any machine."""
    return f"sd:{{{ladder(variant)}}}:{field}"


def daily_odds(variant: str) -> str:
    """Hash: how often blind play wins the deal of each date."""
    return f"sd:daily:{{{variant}}}:odds"


def daily_seeds(variant: str) -> str:
    """Hash: the seed of each date."""
    return f"sd:daily:{{{variant}}}:seeds"


def daily_attempts(variant: str, date: str) -> str:
    """Hash: each player's ranked race."""
    return f"sd:daily:{{{variant}}}:attempts:{date}"


def leaderboard(variant: str, period: str, date: str) -> str:
    """Sorted set: players, best first."""
    return f"sd:daily:{{{variant}}}:{period}:{date}"


def leaderboard_part(variant: str, period: str, date: str, part: str) -> str:
    """Sorted set: its people or machines, while it has any machine. Hash: each row's undos."""
    return f"{leaderboard(variant, period, date)}:{part}"


def leaderboard_version(variant: str) -> str:
    """String: a count of changes to the game's leaderboards."""
    return f"sd:daily:{{{variant}}}:version"


def deals(variant: str, secret: bool, difficulty: str) -> str:
    """List: winnable seeds that nobody has played."""
    return f"sd:deals:{variant}:{'secret' if secret else 'short'}:{difficulty}"


def run_pool(variant: str, machine: bool) -> str:
    """Sorted set: "AT CODE PLAYER" of each run that waits for the queue, by its player's rating."""
    return f"sd:runs:{variant}:{'machines' if machine else 'people'}"


def shared_deal(commitment: str) -> str:
    """Set: the races that are over, of those that were given one deal. It expires."""
    return f"sd:shared:{commitment}"


def usage(date: str) -> str:
    """Hash: the day's counts of players and races, and the store's memory."""
    return f"sd:usage:{{{date}}}"


def usage_counted(date: str) -> str:
    """Set: a digest of each player and race that the day has counted. It expires."""
    return f"{usage(date)}:counted"


def quota(what: str, address: str, hour: int) -> str:
    """String, a count, or the set of wrong codes. It expires within the hour."""
    return f"sd:quota:{what}:{address}:{hour}"
