"""Lists the tests that are defined in a collected file but excluded by the command.

PYTEST_DONT_REWRITE
"""

from __future__ import annotations

import inspect
from collections.abc import Generator
from typing import Any

import pytest
from afteredit_debug_log import suppress_and_log


class DeselectionTracker:
    """Covers `-m`, `-k`, `--deselect`, node ids as arguments, and conftest hooks."""

    def __init__(self, edited_files: list[str]) -> None:
        self.edited_files = set(edited_files)
        self.definitions: dict[str, dict[str, Any]] = {}

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self) -> Generator[None, Any, None]:
        outcome = yield
        for node in () if outcome.excinfo else outcome.get_result().result:
            if isinstance(node, (pytest.Function, pytest.Class)):
                nodes_by_name = self.definitions.setdefault(str(node.path), {})
                nodes_by_name[get_definition_name(node)] = node

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        for item in session.items:
            nodes_by_name = self.definitions.get(str(item.path), {})
            for node in item.listchain():
                nodes_by_name.pop(get_definition_name(node), None)

    def list_deselected_tests(self, file: str) -> list[dict[str, str]]:
        """Reads the source of each test only for an edited `file`, as that is slow."""
        tests = []
        nodes_by_name = self.definitions.get(file, {})
        parent_names = {name.rpartition("::")[0] for name in nodes_by_name}
        for name, node in nodes_by_name.items():
            # A class is listed only if its tests are not.
            if name in parent_names:
                continue
            source = ""
            if file in self.edited_files:
                with suppress_and_log(OSError, TypeError, SyntaxError):
                    source = inspect.getsource(node.obj)
            tests.append({"name": name, "source": source})
        return tests


def get_definition_name(node: Any) -> str:
    """Returns the node id without the file and the parameters: `TestCart::test_total`."""
    return node.nodeid.partition("::")[2].partition("[")[0]
