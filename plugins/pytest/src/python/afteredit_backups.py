"""Saves a work-tree file before this process first overwrites, deletes or renames it.

The format of `backupDirectory` is that of `Project.backupDirectory` in the plugin API.
"""

from __future__ import annotations

import contextlib
import genericpath
import hashlib
import importlib.util
import io
import os as shared_os
import stat
import struct
import sys
from _thread import get_ident
from types import SimpleNamespace
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit

from afteredit_debug_log import log_discarded_error, suppress_and_log

with contextlib.suppress(ImportError):
    import ctypes
with contextlib.suppress(ImportError):
    import fcntl

MAX_FILE_BYTES = 128 * 1024**2
MAX_RUN_BYTES = 512 * 1024**2
CHUNK_BYTES = 1024**2
EXCLUDED_DIRECTORIES = {
    ".git",
    ".hypothesis",
    ".mypy_cache",
    ".nox",
    ".pytest_cache",
    ".ruff_cache",
    ".tox",
    "__pycache__",
    "node_modules",
    "site-packages",
}
ENVIRONMENT_MARKERS = ("pyvenv.cfg", "conda-meta")
SQLITE_SUFFIXES = ("", "-wal", "-journal")

# From statx(2).
AT_FDCWD = -100
AT_SYMLINK_NOFOLLOW = 0x100
STATX_BTIME = 0x800
STATX_SIZE_BYTES = 256
STATX_BTIME_OFFSET = 80
# From macOS's fcntl(2).
F_GETPATH = 50
MAX_PATH_BYTES = 1024


def copy_os_module() -> Any:
    """Returns copies of `os` and `os.path`, which a test's mocks do not affect."""
    copy = SimpleNamespace(**vars(shared_os))
    copy.path = load_module_copy(shared_os.path, copy)
    # `os.path` imports functions from `genericpath`, which call that module's `os`.
    generic_copy = load_module_copy(genericpath, copy)
    for name, value in vars(genericpath).items():
        if callable(value) and getattr(copy.path, name, None) is value:
            setattr(copy.path, name, getattr(generic_copy, name))
    return copy


def load_module_copy(module: Any, os_module: Any) -> Any:
    copy: Any = importlib.util.module_from_spec(module.__spec__)
    module.__spec__.loader.exec_module(copy)
    copy.os = os_module
    return copy


os = copy_os_module()
open_file = io.open


class FileBackups:
    def __init__(self, job: dict[str, Any]) -> None:
        self.worktree_root = job["tree"]
        self.real_root = os.path.realpath(self.worktree_root)
        self.backup_directory = job["backupDirectory"]
        self.start_time = job["startTime"]
        self.private_prefixes = tuple(
            os.path.join(os.path.realpath(path), "")
            for path in (self.backup_directory, job["cache"])
        )
        self.created_paths: set[str] = set()
        self.saved_bytes = 0

    def install_audit_hook(self) -> None:
        handlers: dict[str, Any] = {
            "open": self.handle_open,
            "os.mkdir": self.handle_mkdir,
            "os.remove": self.handle_remove,
            "os.rename": self.handle_rename,
            "os.truncate": self.handle_truncate,
            "shutil.rmtree": self.handle_remove,
            "sqlite3.connect": self.handle_sqlite_connect,
        }

        def handle_event(event: str, args: tuple[Any, ...]) -> None:
            if event in handlers:
                # For an invalid argument, the audited call raises its own error.
                with suppress_and_log(OSError, TypeError, ValueError):
                    handlers[event](*args)

        sys.addaudithook(handle_event)

    def handle_open(self, path: Any, mode: str | None, flags: int) -> None:
        if isinstance(path, int) or not flags & (os.O_WRONLY | os.O_RDWR | os.O_TRUNC):
            return
        candidates = [os.fsdecode(path)]
        if mode is None and not os.path.isabs(candidates[0]):
            # The event of `os.open` omits `dir_fd`. The core discards unchanged copies.
            candidates += [
                os.path.join(directory, candidates[0])
                for directory in list_open_directories()
            ]
        keeps_content = flags & (os.O_APPEND | os.O_EXCL) and not flags & os.O_TRUNC
        for candidate in map(os.path.realpath, candidates):
            self.record_if_absent(candidate)
            if not keeps_content and not os.path.isdir(candidate):
                self.save_path(candidate)

    def handle_mkdir(self, path: Any, _mode: int, dir_fd: int) -> None:
        self.record_if_absent(resolve_entry(path, dir_fd))

    def handle_remove(self, path: Any, dir_fd: int | None = None) -> None:
        self.save_path(resolve_entry(path, dir_fd))

    def handle_rename(
        self, source: Any, destination: Any, source_fd: int, destination_fd: int
    ) -> None:
        self.save_path(resolve_entry(source, source_fd))
        destination_path = resolve_entry(destination, destination_fd)
        self.record_if_absent(destination_path)
        self.save_path(destination_path)

    def handle_truncate(self, file: Any, _length: int) -> None:
        path = get_descriptor_path(file) if isinstance(file, int) else os.fsdecode(file)
        self.save_path(os.path.realpath(path))

    def handle_sqlite_connect(self, database: Any) -> None:
        name = os.fsdecode(database)
        if name.startswith("file:"):
            uri = urlsplit(name)
            if parse_qs(uri.query).get("mode") in (["ro"], ["memory"]):
                return
            name = unquote(uri.path)
        if name in ("", ":memory:"):
            return
        for suffix in SQLITE_SUFFIXES:
            path = os.path.realpath(name) + suffix
            self.record_if_absent(path)
            self.save_path(path)

    def is_in_worktree(self, path: str) -> bool:
        return path.startswith(os.path.join(self.real_root, ""))

    def record_if_absent(self, path: str) -> None:
        if self.is_in_worktree(path) and not os.path.lexists(path):
            self.created_paths.add(path)

    def is_excluded(self, path: str) -> bool:
        if not self.is_in_worktree(path) or path.startswith(self.private_prefixes):
            return path != self.real_root
        while path != self.real_root:
            if (
                path in self.created_paths
                or os.path.basename(path) in EXCLUDED_DIRECTORIES
                or is_virtual_environment(path)
            ):
                return True
            path = os.path.dirname(path)
        return False

    def save_path(self, path: str) -> None:
        """Saves the file or symlink at `path`, or each one below a directory."""
        if self.is_excluded(path):
            return
        # One unreadable file must not prevent the backup of the others.
        with suppress_and_log(OSError):
            status = os.lstat(path)
            if stat.S_ISDIR(status.st_mode):
                for name in os.listdir(path):
                    self.save_path(os.path.join(path, name))
            elif stat.S_ISREG(status.st_mode) or stat.S_ISLNK(status.st_mode):
                self.save_file(path, status)

    def save_file(self, path: str, status: shared_os.stat_result) -> None:
        original_path = os.fsencode(self.worktree_root + path[len(self.real_root) :])
        name = hashlib.sha1(original_path).hexdigest()
        backup_path = os.path.join(self.backup_directory, name)
        if os.path.lexists(f"{backup_path}.path"):
            return
        # A child process or a C library creates files without an audit event.
        if get_creation_time(path, status) > self.start_time:
            return
        # A `.path` entry without a copy marks a file that could not be saved.
        if status.st_size <= min(MAX_FILE_BYTES, MAX_RUN_BYTES - self.saved_bytes):
            with suppress_and_log(OSError):
                self.save_copy(path, backup_path, status)
        with open_file(f"{backup_path}.path", "xb") as path_file:
            path_file.write(original_path)

    def save_copy(
        self, path: str, backup_path: str, status: shared_os.stat_result
    ) -> None:
        temporary_path = f"{backup_path}.{os.getpid()}-{get_ident()}"
        copy_file(path, temporary_path, status)
        # Another thread may have saved the file and then changed it during the copy.
        if os.path.lexists(backup_path):
            os.remove(temporary_path)
        else:
            os.rename(temporary_path, backup_path)
        self.saved_bytes += status.st_size


def copy_file(source: str, destination: str, status: shared_os.stat_result) -> None:
    if stat.S_ISLNK(status.st_mode):
        os.symlink(os.readlink(source), destination)
        return
    with open_file(source, "rb") as reader, open_file(destination, "wb") as writer:
        while chunk := reader.read(CHUNK_BYTES):
            writer.write(chunk)
    os.chmod(destination, stat.S_IMODE(status.st_mode))


def is_virtual_environment(path: str) -> bool:
    return any(
        os.path.lexists(os.path.join(path, name)) for name in ENVIRONMENT_MARKERS
    )


def resolve_entry(path: Any, dir_fd: int | None) -> str:
    """Returns the real path of a directory entry, without following a final symlink."""
    base = get_descriptor_path(dir_fd) if dir_fd is not None and dir_fd >= 0 else ""
    entry = os.path.join(base, os.fsdecode(path))
    directory, name = os.path.split(entry)
    if name in ("", ".", ".."):
        return os.path.realpath(entry)
    return os.path.join(os.path.realpath(directory), name)


def get_descriptor_path(descriptor: int) -> str:
    if sys.platform == "darwin":
        buffer = fcntl.fcntl(descriptor, F_GETPATH, bytes(MAX_PATH_BYTES))
        return os.fsdecode(buffer.partition(b"\0")[0])
    return os.readlink(f"/proc/self/fd/{descriptor}")


def list_open_directories() -> list[str]:
    directories = []
    for descriptor in map(int, os.listdir("/dev/fd") if os.supports_dir_fd else ()):
        # The descriptor that `listdir` used is closed by now.
        with contextlib.suppress(OSError):
            if stat.S_ISDIR(os.fstat(descriptor).st_mode):
                directories.append(get_descriptor_path(descriptor))
    return directories


def get_creation_time(path: str, status: shared_os.stat_result) -> float:
    """Returns seconds since the epoch, or 0 if the file system does not record it."""
    if birth_time := getattr(status, "st_birthtime", 0):
        return birth_time
    try:
        buffer = ctypes.create_string_buffer(STATX_SIZE_BYTES)
        ctypes.CDLL(None).statx(
            AT_FDCWD, os.fsencode(path), AT_SYMLINK_NOFOLLOW, STATX_BTIME, buffer
        )
    except (AttributeError, NameError, OSError) as error:
        log_discarded_error(error)
        return 0
    # If the call fails or the field is unsupported, the field stays zero.
    seconds, nanoseconds = struct.unpack_from("qI", buffer, STATX_BTIME_OFFSET)
    return seconds + nanoseconds / 1e9
