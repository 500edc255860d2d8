"""Runs the targets of a job, and writes the events of the run as JSON lines.

PYTEST_DONT_REWRITE
"""

from __future__ import annotations

import json
import os
import re
import sys
from collections import Counter
from collections.abc import Generator, Iterable
from pathlib import Path
from typing import Any

import afteredit_findings as findings
import afteredit_options as options
import pytest
from afteredit_backups import FileBackups
from afteredit_cancellation import Canceller
from afteredit_collection_filter import (
    find_enclosing_targets,
    register_collection_filter,
)
from afteredit_debug_log import suppress_and_log
from afteredit_deselection import DeselectionTracker
from afteredit_django import PrivateDatabases
from afteredit_events import EventLog

JOB_VARIABLE = "AFTEREDIT_PYTEST_JOB"
CAN_RECORD = sys.version_info >= (3, 11) and sys.implementation.name == "cpython"
if CAN_RECORD and hasattr(os, "fork"):
    from afteredit_recorder import Recorder


def fork_before_conftests() -> None:
    """afteredit_server.py replaces this, to fork here."""


def read_job() -> dict[str, Any]:
    return json.loads(Path(os.environ[JOB_VARIABLE]).read_bytes())


def enable_early_cancellation() -> None:
    """Makes the import of a project's own plugin interruptible, before any hook runs."""
    job = read_job()
    Canceller(job, EventLog(job["results"]))


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_load_initial_conftests(
    early_config: pytest.Config, parser: pytest.Parser, args: list[str]
) -> Generator[None, Any, None]:
    fork_before_conftests()
    job = read_job()
    # Removed, so that a pytest process that a test starts does not report as well.
    del os.environ[JOB_VARIABLE]
    events = EventLog(job["results"])
    reporter = Reporter(job, events)
    if job["targets"] is None:
        reporter.write(settings=options.read_settings(early_config, parser, args))
        os._exit(0)
    options.override_options(early_config.known_args_namespace)
    options.set_cache_directory(early_config, os.path.join(job["cache"], "pytest"))
    for plugin in (
        reporter,
        reporter.deselection,
        Canceller(job, events),
        PrivateDatabases(job),
    ):
        early_config.pluginmanager.register(plugin)
    FileBackups(job).install_audit_hook()
    register_collection_filter(early_config, reporter.targets)
    if job["record"] and CAN_RECORD:
        # The monitoring tool id may be taken, or Python may be built without ctypes.
        with suppress_and_log(ValueError, NameError):
            reporter.recorder = Recorder(job["tree"], job["cache"])
            early_config.pluginmanager.register(reporter.recorder)
    outcome = yield
    error = outcome.excinfo and outcome.excinfo[1]
    if type(error).__name__ == "ConftestImportFailure":
        finding = findings.create_import_finding(job["tree"], error, str(error.path))
        reporter.report_finding(reporter.targets, finding)
        reporter.finish()


class Reporter:
    def __init__(self, job: dict[str, Any], events: EventLog) -> None:
        self.worktree_root = job["tree"]
        self.targets: set[str] = set(job["targets"] or ())
        self.write = events.write
        self.deselection = DeselectionTracker(job["editedFiles"])
        self.items: dict[str, tuple[pytest.Item, set[str]]] = {}
        self.remaining: Counter[str] = Counter()
        self.ran: dict[str, set[str]] = {target: set() for target in self.targets}
        # Includes deselected tests.
        self.items_by_target: dict[str, list[pytest.Item]] = {
            name: [] for name in self.targets
        }
        self.collected: set[str] = set()
        # The tests that passed or failed, excluding expected failures.
        self.counted_nodeids: set[str] = set()
        self.recorder: Recorder | None = None

    def report_finding(self, targets: Iterable[str], finding: dict[str, Any]) -> None:
        self.write(targets=list(targets), finding=finding)

    def report_target(self, target: str) -> None:
        tests: dict[str, list[str]] = {"ran": [], "skipped": []}
        for nodeid, item in {
            item.nodeid: item for item in self.items_by_target[target]
        }.items():
            tests["ran" if nodeid in self.counted_nodeids else "skipped"].append(
                get_test_name(item)
            )
        self.write(
            done=target,
            checked=len(self.ran[target]),
            tests=tests if target in self.collected else None,
            deselected=self.deselection.list_deselected_tests(target),
        )

    def finish(self) -> None:
        for target in self.targets:
            if self.remaining[target] == 0:
                self.report_target(target)
        self.write(
            end=True, externalCopy=findings.find_external_copy(self.worktree_root)
        )

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_main(self, config: pytest.Config) -> Generator[None, Any, None]:
        options.override_options(config.option)
        yield
        if self.recorder:
            self.write(recording=self.recorder.finish())

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(
        self, items: list[pytest.Item]
    ) -> Generator[None, Any, None]:
        items[:] = [
            item for item in items if find_enclosing_targets(self.targets, item.path)
        ]
        self.record_items(items)
        yield

    def record_items(self, items: list[pytest.Item]) -> None:
        for item in items:
            for target in find_enclosing_targets(self.targets, item.path):
                self.items_by_target[target].append(item)
                self.collected.add(target)

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        if isinstance(collector, pytest.File):
            self.collected.update(find_enclosing_targets(self.targets, collector.path))

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self.record_items(session.items)
        for item in session.items:
            self.items[item.nodeid] = (
                item,
                find_enclosing_targets(self.targets, item.path),
            )
            self.remaining.update(find_enclosing_targets(self.targets, item.path))

    def pytest_exception_interact(
        self,
        node: pytest.Collector,
        call: pytest.CallInfo[Any],
        report: pytest.CollectReport,
    ) -> None:
        if report.when != "collect" or call.excinfo is None:
            return
        path = node.path.parent if node.path.name == "__init__.py" else node.path
        contained_targets = {
            name for name in self.targets if findings.is_inside(str(path), name)
        }
        finding = findings.create_import_finding(
            self.worktree_root, call.excinfo.value, str(node.path)
        )
        self.report_finding(
            contained_targets | find_enclosing_targets(self.targets, path), finding
        )

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, Any, None]:
        report = (yield).get_result()
        if report.failed and call.excinfo:
            location = findings.locate_failure(
                self.worktree_root, call.excinfo.value, str(item.path)
            )
            report.afteredit_location = location

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.nodeid not in self.items:
            return
        item, targets = self.items[report.nodeid]
        if report.failed or (report.passed and report.when == "call"):
            for target in targets:
                self.ran[target].add(report.nodeid)
            if report.failed or not hasattr(report, "wasxfail"):
                self.counted_nodeids.add(report.nodeid)
        if report.failed:
            self.report_finding(targets, create_test_finding(item, report))

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, Any, None]:
        if (yield).excinfo:
            return
        for target in self.items.get(item.nodeid, (item, ()))[1]:
            self.remaining[target] -= 1
            if self.remaining[target] == 0:
                self.report_target(target)

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self) -> None:
        self.finish()


def get_test_name(item: pytest.Item) -> str:
    return item.nodeid.partition("::")[2] or item.name


def create_test_finding(item: pytest.Item, report: pytest.TestReport) -> dict[str, Any]:
    crash = getattr(report.longrepr, "reprcrash", None)
    message = getattr(report.longrepr, "errorstring", None) or report.longreprtext
    phase_prefix = "" if report.when == "call" else f"In {report.when}: "
    line = report.location[1]
    # A doctest report prefixes the lines before the failing example with line numbers.
    for location, lines in getattr(report.longrepr, "reprlocation_lines", ())[:1]:
        message = "\n".join(re.sub(r"^(\d{3,}|\?{3}) ", "", text) for text in lines)
        line = location.lineno - 1 if location.lineno else line
    return {
        "file": str(item.path),
        "line": None if line is None else line + 1,
        **getattr(report, "afteredit_location", {}),
        "test": get_test_name(item),
        "message": phase_prefix + (crash.message if crash else message),
    }
