"""Which scheduled backups are kept, and what a failed one leaves behind."""

import stat
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from samedeal_server.store import keys
from samedeal_server.store.backup import BackupError, folder
from samedeal_server.store.format import VERSION

MONDAY = datetime(2030, 12, 2, 9, 30, tzinfo=UTC)


def day(number):
    return MONDAY + timedelta(days=number)


def ms(time):
    return int(time.timestamp() * 1000)


def save(path, time):
    (file := path / f"samedeal-auto-{time:%Y-%m-%dT%H%M%S}Z.jsonl").write_text("a backup")
    folder.prune(path, ms(time))
    return file


def days_in(path):
    return sorted((time - MONDAY).days for time in folder.listed(path))


@pytest.fixture
def url(store):
    with store.client() as client:
        client.set(keys.FORMAT, VERSION)
        client.set("sd:key", "value")
    return store.url


def test_day_after_day_it_keeps_seven_daily_and_four_weekly(tmp_path):
    for today in range(400):
        save(tmp_path, day(today))
        mondays = [*range(0, today - 6, 7)][-4:]
        assert days_in(tmp_path) == [*mondays, *range(max(0, today - 6), today + 1)]


def test_a_backup_after_a_year_without_any_replaces_only_one(tmp_path):
    for today in range(60):
        save(tmp_path, day(today))
    before = days_in(tmp_path)
    save(tmp_path, day(425))
    assert len(before) == len(days_in(tmp_path)) == 11


def test_many_backups_on_one_day_push_out_none_of_that_week(tmp_path):
    week = [save(tmp_path, day(today)) for today in range(7)]
    for minute in range(1, 20):
        save(tmp_path, day(6) + timedelta(minutes=minute))
    assert all(file.exists() for file in week)


def test_backups_dated_by_a_clock_that_ran_ahead_push_out_none(tmp_path):
    for today in (*range(1000, 1007), *range(7)):
        save(tmp_path, day(today))
    assert days_in(tmp_path) == [*range(7), *range(1000, 1007)]


def test_nothing_but_its_own_files_is_removed(tmp_path):
    own = "samedeal-auto-2020-01-0{}T000000Z.jsonl".format
    names = "games.jsonl", own(1) + ".gz", "samedeal-auto-2020-1-2T000000Z.jsonl", "samedeal-auto-x"
    for name in names:
        (tmp_path / name).touch()
    (tmp_path / own(3)).mkdir()
    (tmp_path / own(4)).symlink_to("games.jsonl")
    (tmp_path / ".samedeal-backup-of-the-command").mkdir()
    others = {*tmp_path.iterdir()}
    for today in range(60):
        save(tmp_path, day(today))
    folder.clear_drafts(tmp_path)
    assert others <= {*tmp_path.iterdir()}


def test_a_new_folder_and_its_backup_are_private(url, tmp_path):
    size = folder.add(tmp_path / "new", url, ms(MONDAY))
    (file,) = (tmp_path / "new").iterdir()
    assert (file.name, file.stat().st_size) == ("samedeal-auto-2030-12-02T093000Z.jsonl", size)
    assert [stat.S_IMODE(each.stat().st_mode) for each in (file.parent, file)] == [0o700, 0o600]


def test_a_backup_that_does_not_read_back_is_not_kept(url, tmp_path, monkeypatch):
    async def onto_a_bad_disk(link, file):
        count = await back_up(link, file)
        file.write_bytes(file.read_bytes().replace(b"value", b"valve"))
        return count

    back_up, good = folder.back_up, save(tmp_path, day(0))
    monkeypatch.setattr(folder, "back_up", onto_a_bad_disk)
    with pytest.raises(BackupError, match="checksum"):
        folder.add(tmp_path, url, ms(day(1)))
    assert [*tmp_path.iterdir()] == [good]


@pytest.mark.parametrize("earlier", [0, 1])
def test_a_backup_that_would_fill_the_disk_is_not_begun(earlier, url, store, tmp_path, monkeypatch):
    good = [save(tmp_path, day(0)) for _ in range(earlier)]
    store.command("SET", "sd:large", "x" * 5_000_000)
    monkeypatch.setattr(folder.shutil, "disk_usage", lambda _: SimpleNamespace(free=12_000_000))
    with pytest.raises(BackupError, match="12,000,000 bytes free, and a backup needs"):
        folder.add(tmp_path, url, ms(day(1)))
    assert [*tmp_path.iterdir()] == good
