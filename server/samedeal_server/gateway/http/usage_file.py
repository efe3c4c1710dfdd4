"""The site's usage as a CSV file: a row for each day."""

from datetime import date

from samedeal_protocol.api import UsageDay
from samedeal_server.gateway.http.body import Body
from samedeal_server.gateway.http.spreadsheet import Cell, csv_file

_HEADER = (
    *("date", "players", "new", "returning", "races"),
    *("quick_matches", "met_person", "met_live", "share_met_person", "memory_bytes"),
)


def usage_file(days: list[UsageDay]) -> Body:
    """Its last columns are the races of each game and mode that was played."""
    played = sorted({(game, mode) for d in days for game in d.races for mode in d.races[game]})

    def row(day: UsageDay) -> list[Cell]:
        races = [day.races.get(game, {}).get(mode, 0) for game, mode in played]
        share = round(day.met_person / day.quick_matches, 3) if day.quick_matches else None
        quick = day.quick_matches, day.met_person, day.met_live, share
        players = day.players, day.new, day.returning
        return [date.fromisoformat(day.date), *players, sum(races), *quick, day.memory, *races]

    return csv_file("samedeal-usage", [*_HEADER, *map(" ".join, played)], map(row, days))
