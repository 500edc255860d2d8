"""Keeps pytest from collecting anything but the targets.

The targets are not passed as arguments, because pytest would then bypass its ignore rules
and the paths of the project's command. Conftests are still asked about each path, because
a hook that fails on one would fail the complete run too.

PYTEST_DONT_REWRITE
"""

from __future__ import annotations

import os
from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest

PASSES_PYCACHE_TO_HOOKS = pytest.version_tuple[:2] >= (8, 1)


def find_enclosing_targets(targets: set[str], path: Path) -> set[str]:
    """Returns the `targets` that are `path` or one of its ancestors."""
    return targets.intersection(map(str, [path, *path.parents]))


def register_collection_filter(config: pytest.Config, targets: set[str]) -> None:
    collection_filter = CollectionFilter(targets)
    config.pluginmanager.register(collection_filter)
    config.pluginmanager.register(ConftestHookWrapper(collection_filter))


class CollectionFilter:
    """Runs after the conftest hooks and before pytest's slower built-in ignore rules."""

    def __init__(self, targets: set[str]) -> None:
        self.targets = targets
        self.directories = {
            str(parent) for path in targets for parent in Path(path).parents
        }

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        """Removes file arguments that are not targets, which pytest always collects."""
        config = session.config

        def is_required(argument: str) -> bool:
            file = config.invocation_params.dir / argument.partition("::")[0]
            path = Path(os.path.abspath(file))
            return not os.path.isfile(path) or bool(
                find_enclosing_targets(self.targets, path)
            )

        config.args = list(filter(is_required, config.args))

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        path = collection_path
        # pytest 7 collects a package through its __init__.py.
        if path.name == "__init__.py":
            path = path.parent
        is_included = str(path) in self.directories or find_enclosing_targets(
            self.targets, path
        )
        return None if is_included else True


class ConftestHookWrapper:
    session: pytest.Session

    def __init__(self, collection_filter: CollectionFilter) -> None:
        self.collection_filter = collection_filter

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self.session = session

    @pytest.hookimpl(hookwrapper=True)
    def pytest_ignore_collect(
        self, collection_path: Path, config: pytest.Config
    ) -> Generator[None, Any, None]:
        outcome = yield
        if outcome.excinfo:
            return
        # A conftest hook that returns False must not add paths to the run.
        if self.collection_filter.pytest_ignore_collect(collection_path):
            outcome.force_result(True)
        if collection_path.name == "conftest.py" and PASSES_PYCACHE_TO_HOOKS:
            # A plain run would create this directory. afteredit's bytecode is elsewhere.
            directory = collection_path.with_name("__pycache__")
            hooks = self.session.gethookproxy(collection_path.parent)
            try:
                hooks.pytest_ignore_collect(collection_path=directory, config=config)
            except Exception as error:  # noqa: BLE001
                outcome.force_exception(error)
