"""Records what each segment of a run executes and reads.

A segment is the startup, one test file, or the shutdown.
"""

from __future__ import annotations

import _posixsubprocess
import os
import re
import sys
import time
from collections.abc import Generator
from types import CodeType, FrameType, FunctionType
from typing import Any

import afteredit_calls as calls
import afteredit_debug_log as debug_log
import pytest

# The reads of another process cannot be recorded.
UNTRACEABLE_EVENTS = {"subprocess.Popen", "socket.connect", "socket.sendto"} | {
    f"os.{name}" for name in ("system", "exec", "posix_spawn", "fork", "forkpty")
}
READ_EVENTS = {"open", "os.listdir", "os.scandir", "sqlite3.connect", "ctypes.dlopen"}
AUDITED_EVENTS = UNTRACEABLE_EVENTS | READ_EVENTS | {"exec"}
GETATTR = "object.__getattr__"
CODE_ATTRIBUTES = {"__code__", "f_code"}
LINE_NUMBER_ATTRIBUTES = {"lineno", "f_lineno", "tb_lineno", "co_firstlineno"}
INSTALLED_PATH = re.compile(r"/(site|dist)-packages(/|$)")
LOADER_FUNCTIONS = {"get_code", "_fill_cache", "_rewrite_test", "_read_pyc"}


class Recorder:
    def __init__(self, worktree_root: str, cache: str) -> None:
        self.worktree_root = os.path.join(worktree_root, "")
        # The standard library, this plugin, and temporary and system files.
        excluded_directories = [
            os.path.dirname(file) for file in (os.__file__, __file__)
        ]
        excluded_directories += [
            cache,
            os.environ.get("TMPDIR") or "/tmp",
            "/dev",
            "/proc",
            "/sys",
        ]
        self.excluded_directories = tuple(
            os.path.join(directory, "") for directory in excluded_directories
        )
        self.segments: list[dict[str, Any]] = []
        self.file: str | None = None
        self.inspected: list[FunctionType] = []
        # The execution of already loaded modules was not recorded, so they count as read.
        self.read = list_module_files()
        self.imported: set[str] = set()
        self.is_untraceable = False
        self.start_time, self.startup_seconds = time.monotonic(), 0.0
        self.getcwd = os.getcwd
        self.calls = calls.create_call_tracker()
        fork_exec = _posixsubprocess.fork_exec

        # multiprocessing starts its workers without an audit event.
        def recording_fork_exec(*args: Any) -> int:
            self.is_untraceable = True
            return fork_exec(*args)

        _posixsubprocess.fork_exec = recording_fork_exec

        def audit_hook(event: str, args: tuple[Any, ...]) -> None:
            if event in AUDITED_EVENTS or (
                event == GETATTR and args[1] in CODE_ATTRIBUTES
            ):
                try:
                    self.handle_audit_event(event, args, sys._getframe(1))
                except Exception as error:  # noqa: BLE001
                    debug_log.log_discarded_error(error)
                    self.is_untraceable = True

        sys.addaudithook(audit_hook)

    def handle_audit_event(
        self, event: str, args: tuple[Any, ...], frame: FrameType
    ) -> None:
        caller = frame.f_globals.get("__name__", "")
        if caller == debug_log.__name__:
            return
        if event in UNTRACEABLE_EVENTS:
            self.is_untraceable = True
        elif event == "exec":
            path = args[0].co_filename
            if self.is_watched(path):
                self.calls.add_module(args[0])
            elif not path.startswith(("/", "<")):
                self.record_read(path)
        elif event == GETATTR and args[1] == "f_code":
            # Code that inspects a frame, like logging, sees line numbers, which a comment can change.
            if not caller.startswith(("_pytest.", "pluggy.", __name__)):
                self.read.add(args[0].f_code.co_filename)
        elif event == GETATTR:
            # Compilers and picklers read a function's code without calling it.
            if not caller.startswith(("inspect", "_pytest.", "pluggy.", __name__)):
                self.inspected.append(args[0])
        elif not isinstance(args[0], int):
            path = os.fsdecode(args[0] or ".")
            if not is_ignored_access(event, args, frame):
                self.record_read(path)
            elif path.endswith(".py"):
                # Recorded here, because a module that fails to compile executes nothing.
                self.imported.add(path)

    def record_read(self, path: str) -> None:
        self.read.add(path if path[0] == "/" else f"{self.getcwd()}/{path}")

    def is_watched(self, path: str) -> bool:
        if not path.startswith("/") or INSTALLED_PATH.search(path):
            return False
        return path.startswith(self.worktree_root) or not f"{path}/".startswith(
            self.excluded_directories
        )

    def reads_line_numbers(self, code: CodeType) -> bool:
        has_attribute = not LINE_NUMBER_ATTRIBUTES.isdisjoint(code.co_names)
        return has_attribute and self.is_watched(code.co_filename)

    def start_segment(self, file: str | None) -> None:
        """Ends the current segment and starts one for `file`. All tests depend on a segment whose `file` is None."""
        inspected, self.inspected = self.inspected, []
        codes: list[CodeType] = [function.__code__ for function in inspected]
        for code in codes:
            codes += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
        try:
            codes += self.calls.take_executed_code()
        except RuntimeError as error:
            debug_log.log_discarded_error(error)
            self.is_untraceable = True
        imported, self.imported = self.imported, set()
        executed = {path: {"<module>"} for path in imported}
        for code in codes:
            executed.setdefault(code.co_filename, set()).add(code.co_qualname)
        read, self.read = self.read, set()
        if file is None:
            read |= {path for path in list_module_files() if not path.endswith(".py")}
        if any(map(self.reads_line_numbers, codes)):
            read |= list_module_files()
        watched_functions = {
            path: list(executed[path]) for path in filter(self.is_watched, executed)
        }
        paths = list(filter(self.is_watched, map(os.path.normpath, read)))
        self.segments.append(
            {
                "file": self.file,
                "executed": watched_functions,
                "read": paths,
                "isUntraceable": self.is_untraceable,
            }
        )
        self.file, self.is_untraceable = file, False

    def finish(self) -> dict[str, Any]:
        self.start_segment(None)
        return {"segments": self.segments, "startupSeconds": self.startup_seconds}

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(
        self, item: pytest.Item, nextitem: pytest.Item | None
    ) -> Generator[None, Any, None]:
        if not self.segments:
            self.startup_seconds = time.monotonic() - self.start_time
        if str(item.path) != self.file:
            self.start_segment(str(item.path))
        yield
        if nextitem is None:
            self.start_segment(None)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "setup":
            self.startup_seconds = max(self.startup_seconds, report.duration)


def list_module_files() -> set[str]:
    modules = [
        module for module in list(sys.modules.values()) if type(module) is type(sys)
    ]
    files = [vars(module).get("__file__") for module in modules]
    return {file for file in files if isinstance(file, str)}


def is_ignored_access(event: str, args: tuple[Any, ...], caller: FrameType) -> bool:
    """True for a write, pytest's collection, or an import (recorded as executed code)."""
    if event == "open" and args[2] & os.O_WRONLY:
        return True
    if event == "os.scandir" and caller.f_globals.get("__name__") == "_pytest.pathlib":
        return True
    frame: FrameType | None = caller
    for _ in range(4):
        if frame is None:
            break
        module = frame.f_globals.get("__name__", "")
        if module.startswith(("importlib.", "_frozen_importlib", "_pytest.")):
            if frame.f_code.co_name in LOADER_FUNCTIONS:
                return True
        elif not module.startswith("pathlib"):
            break
        frame = frame.f_back
    return False
