"""Copies a store's data to a file and back, whichever engine holds it."""

from samedeal_server.store.backup.file import BackupError
from samedeal_server.store.backup.reading import back_up
from samedeal_server.store.backup.writing import check, restore_from

__all__ = ["BackupError", "back_up", "check", "restore_from"]
