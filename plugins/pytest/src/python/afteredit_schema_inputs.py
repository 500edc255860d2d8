"""Lists and hashes the inputs that determine the content of a Django test database."""

from __future__ import annotations

import ast
import contextlib
import hashlib
import importlib.util
import os
import sys
from collections.abc import Generator, Iterable
from pathlib import Path
from typing import Any

from afteredit_debug_log import log_discarded_error, suppress_and_log
from afteredit_findings import is_project_file


def list_schema_files(connection: Any, worktree_root: str) -> set[str]:
    """Returns the migrations, the models of apps without any, and the conftest files."""
    from django.apps import apps

    # A conftest's `django_db_setup` may insert rows.
    files = {
        file
        for file in get_module_files(list(sys.modules))
        if os.path.basename(file) == "conftest.py"
        and is_project_file(worktree_root, file)
    }
    runs_migrations = connection.settings_dict["TEST"].get("MIGRATE", True)
    for app in apps.get_app_configs():
        migration_files = list_migration_files(app.label) if runs_migrations else set()
        files |= migration_files or get_module_files(
            base.__module__ for model in app.get_models() for base in model.__mro__
        )
    return files


def list_migration_files(app_label: str) -> set[str]:
    from django.db.migrations.loader import MigrationLoader

    package_name, _ = MigrationLoader.migrations_module(app_label)
    try:
        spec = importlib.util.find_spec(package_name) if package_name else None
    except ImportError as error:
        log_discarded_error(error)
        return set()
    # Django treats a directory without `__init__.py` as an app without migrations.
    if spec is None or spec.origin is None:
        return set()
    return {
        str(path)
        for directory in spec.submodule_search_locations or ()
        for path in Path(directory).rglob("*")
        if "__pycache__" not in path.parts and path.is_file()
    }


def compute_schema_digest(files: set[str]) -> str:
    from django.conf import settings

    digest = hashlib.sha1(repr(settings.INSTALLED_APPS).encode())
    digest.update(settings.AUTH_USER_MODEL.encode())
    for file in sorted(files):
        digest.update(os.fsencode(file) + b"\0")
        # The recorder sees this read, so an edit of `file` also prevents result reuse.
        with suppress_and_log(OSError):
            digest.update(hashlib.sha1(Path(file).read_bytes()).digest())
    return digest.hexdigest()


@contextlib.contextmanager
def record_migration_inputs(worktree_root: str) -> Generator[set[str], None, None]:
    """Collects the project's data files and modules that migrations read or import."""
    inputs: set[str] = set()
    opened_paths: list[Any] = []
    is_recording = True

    def handle_event(event: str, args: tuple[Any, ...]) -> None:
        if is_recording and event == "open" and not args[2] & (os.O_WRONLY | os.O_RDWR):
            opened_paths.append(args[0])

    sys.addaudithook(handle_event)
    try:
        yield inputs
    finally:
        is_recording = False
    files = {
        os.path.abspath(os.fsdecode(path))
        for path in opened_paths
        if not isinstance(path, int)
    }
    # Whether an import opens the source depends on the bytecode cache.
    files = {file for file in files if not file.endswith((".py", ".pyc"))}
    files |= list_migration_imports(worktree_root)
    inputs.update(file for file in files if is_project_file(worktree_root, file))


def list_migration_imports(worktree_root: str) -> set[str]:
    from django.db.migrations import Migration

    names = []
    for migration in Migration.__subclasses__():
        for file in get_module_files([migration.__module__]):
            if is_project_file(worktree_root, file) and file.endswith(".py"):
                names += parse_imports(file, migration.__module__.rpartition(".")[0])
    return get_module_files(names)


def parse_imports(file: str, package_name: str) -> list[str]:
    """Returns the absolute names that `file` imports. Some may not be modules."""
    names = []
    # The file may have been edited since it was imported.
    with suppress_and_log(OSError, SyntaxError, ImportError):
        for node in ast.walk(ast.parse(Path(file).read_bytes())):
            if isinstance(node, ast.Import):
                names += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                relative_name = "." * node.level + (node.module or "")
                base = importlib.util.resolve_name(relative_name, package_name)
                names += [base, *(f"{base}.{alias.name}" for alias in node.names)]
    return names


def get_module_files(module_names: Iterable[str]) -> set[str]:
    modules = [sys.modules.get(name) for name in module_names]
    # A lazy module or another proxy would run code on attribute access.
    files = [vars(item).get("__file__") for item in modules if type(item) is type(sys)]
    return {file for file in files if isinstance(file, str)}
