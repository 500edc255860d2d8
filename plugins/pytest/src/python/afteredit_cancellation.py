"""Ends a cancelled run without interrupting setup or teardown code.

The runner creates `job["cancellationFile"]`, after which no test starts. It then sends
SIGURG repeatedly while a test body or an import may be running. Unlike SIGINT, that
signal is ignored by default and project code does not install handlers for it.

PYTEST_DONT_REWRITE
"""

from __future__ import annotations

import os
import signal
import sys
import traceback
from collections.abc import Callable, Generator
from functools import partial
from types import FrameType
from typing import Any

import pytest
from afteredit_debug_log import suppress_and_log
from afteredit_events import EventLog
from afteredit_findings import is_project_file

# Setup and teardown code that can run during a test body or import a project module.
PROTECTED_FUNCTIONS = {
    "getfixturevalue",
    "doCleanups",
    "__enter__",
    "__exit__",
    "__aenter__",
    "__aexit__",
    "pytest_configure",
    "pytest_sessionstart",
}
STOP_REASON = "afteredit cancelled the run"


class BodyInterrupted(pytest.skip.Exception):  # type: ignore[name-defined]
    """Not a KeyboardInterrupt, after which unittest skips `tearDown` and cleanups."""


class ImportInterrupted(KeyboardInterrupt):
    """Not a skip, after which pytest continues without the module."""


class Canceller:
    def __init__(self, job: dict[str, Any], events: EventLog) -> None:
        self.worktree_root = job["tree"]
        self.events = events
        self.is_cancelled = partial(os.access, job["cancellationFile"], os.F_OK)
        self.is_loading = True
        self.body_id: str | None = None
        if hasattr(signal, "SIGURG"):
            signal.signal(signal.SIGURG, self.handle_signal)
        events.write(pid=os.getpid())
        self.report_phase(os.path.abspath("conftest.py"))

    def report_phase(self, body_id: str | None) -> None:
        phase = {"phase": "body", "id": body_id} if body_id else {"phase": "fixture"}
        self.events.write(testPhase=phase)

    def handle_signal(self, _signal_number: int, frame: FrameType | None) -> None:
        # An exception inside this module could leave `body_id` set during teardown.
        if frame is None or frame.f_globals is globals():
            return
        if not self.is_cancelled() or is_handling_interruption():
            return
        codes = [caller.f_code for caller, _ in traceback.walk_stack(frame)]
        if any(code.co_name in PROTECTED_FUNCTIONS for code in codes):
            return
        if self.body_id:
            raise BodyInterrupted(STOP_REASON)
        if self.is_loading and any(
            code.co_name == "<module>"
            and is_project_file(self.worktree_root, code.co_filename)
            for code in codes
        ):
            raise ImportInterrupted(STOP_REASON)

    def call_body(self, item: pytest.Item, body: Callable[..., Any], *args: Any) -> Any:
        body_id = f"{item.path}::{item.nodeid.partition('::')[2]}"
        self.report_phase(body_id)
        try:
            self.body_id = body_id
            if self.is_cancelled():
                raise BodyInterrupted(STOP_REASON)
            return body(*args)
        finally:
            self.body_id = None
            self.report_phase(None)
            if self.is_cancelled():
                item.session.shouldstop = STOP_REASON

    @pytest.hookimpl(tryfirst=True)
    def pytest_cmdline_main(self) -> None:
        self.report_phase(None)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collectstart(self) -> None:
        if self.is_cancelled():
            raise ImportInterrupted(STOP_REASON)

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, Any, None]:
        is_file = isinstance(collector, pytest.File)
        if is_file:
            self.report_phase(str(collector.path))
        yield
        if is_file:
            self.report_phase(None)

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_collection(self) -> Generator[None, Any, None]:
        yield
        self.is_loading = False
        self.events.write(collectionFinished=True)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> bool | None:
        if not self.is_cancelled():
            return None
        item.session.shouldstop = STOP_REASON
        # As in a complete run, fixtures are torn down before the session finish hooks.
        with suppress_and_log(Exception):
            item.session._setupstate.teardown_exact(None)
        return True

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, Any, None]:
        # unittest's `setUp`, `tearDown` and cleanups run inside `item.runtest`.
        test_case = getattr(item, "_testcase", None)
        owner, name = (
            (item, "runtest") if test_case is None else (test_case, "_callTestMethod")
        )
        # pytest-trio runs its fixtures inside the test function's wrapper.
        if hasattr(owner, name) and not item.get_closest_marker("trio"):
            vars(owner)[name] = partial(self.call_body, item, getattr(owner, name))
        yield
        vars(owner).pop(name, None)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_fixture_setup(self) -> Generator[None, Any, None]:
        """Reports a fixture that a test body requests with `getfixturevalue`."""
        body_id, self.body_id = self.body_id, None
        if body_id:
            self.report_phase(None)
        yield
        if body_id:
            self.report_phase(body_id)
            self.body_id = body_id

    @pytest.hookimpl(tryfirst=True)
    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[Any]) -> None:
        """Shortens the traceback, because pytest parses the file of each frame."""
        # The last frame of `pytest.exit` is hidden, and pytest 8 requires a visible one.
        if excinfo.errisinstance(KeyboardInterrupt):
            excinfo.traceback = excinfo.traceback[-1:]


def is_handling_interruption() -> bool:
    """Whether an `except` or `finally` block is running for an earlier interruption."""
    error = sys.exc_info()[1]
    while error and not isinstance(error, (BodyInterrupted, ImportInterrupted)):
        error = error.__context__
    return error is not None
