"""Redirects Django's test databases to private ones, so the user's are never migrated.

With `--reuse-db` Django applies a migration once, by name, and ignores later edits to it.
A private database is therefore reused only while the inputs of its schema are unchanged.

PYTEST_DONT_REWRITE
"""

from __future__ import annotations

import functools
import hashlib
import inspect
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

import pytest
from afteredit_debug_log import log_discarded_error, suppress_and_log
from afteredit_schema_inputs import (
    compute_schema_digest,
    list_schema_files,
    record_migration_inputs,
)

# PostgreSQL's limit. MySQL's is 64.
MAX_NAME_BYTES = 63
SQLITE_SUFFIXES = ("", "-wal", "-shm", "-journal")


class PrivateDatabases:
    def __init__(self, job: dict[str, Any]) -> None:
        self.worktree_root = job["tree"]
        self.start_time = job["startTime"]
        self.directory = Path(job["cache"], "databases")
        # Work trees that share a database server have different cache directories.
        self.suffix = f"_afteredit_{compute_short_hash(job['cache'])}"
        self.manifests: dict[Path, str] = {}

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_finish(self) -> None:
        if "django.db" not in sys.modules:
            return
        from django.db.backends.base.creation import BaseDatabaseCreation

        create_test_db = BaseDatabaseCreation.create_test_db

        @functools.wraps(create_test_db)
        def create_private_test_db(*args: Any, **kwargs: Any) -> str:
            call = inspect.signature(create_test_db).bind(*args, **kwargs)
            creation = call.arguments["self"]
            should_keep = call.arguments.get("keepdb", False)

            def create(**overrides: bool) -> str:
                return create_test_db(**{**call.arguments, **overrides})

            return self.create_database(creation, create, should_keep)

        BaseDatabaseCreation.create_test_db = create_private_test_db

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self) -> None:
        """A killed run may leave rows behind, so only a finished one allows reuse."""
        for path, manifest in self.manifests.items():
            path.write_text(manifest)

    def create_database(
        self, creation: Any, create: Callable[..., str], should_keep: bool
    ) -> str:
        connection = creation.connection
        settings = connection.settings_dict
        name = str(creation._get_test_db_name())
        is_sqlite = connection.vendor == "sqlite"
        if is_sqlite and creation.is_in_memory_db(name):
            return create()

        def create_shared_database() -> str:
            # Without `keepdb` the project's own command also recreates and destroys it.
            return exit_without_database(name) if should_keep else create()

        # Oracle's test database is a user and a tablespace, not `TEST["NAME"]`.
        if connection.vendor == "oracle":
            return create_shared_database()

        original_names = settings["NAME"], settings["TEST"]["NAME"]
        settings["TEST"]["NAME"] = self.get_private_name(name, is_sqlite)
        try:
            return self.create_or_reuse_database(connection, create, should_keep)
        except SystemExit as error:
            # Django exits if the server refuses CREATE DATABASE, before it sets NAME.
            if settings["NAME"] != original_names[0]:
                raise
            log_discarded_error(error)
            settings["TEST"]["NAME"] = original_names[1]
            return create_shared_database()

    def get_private_name(self, name: str, is_sqlite: bool) -> str:
        if self.suffix in name:
            return name
        if is_sqlite:
            stem = compute_short_hash(os.path.abspath(name))
            return str(self.directory / f"{stem}{self.suffix}.sqlite3")
        if len(name.encode()) + len(self.suffix) > MAX_NAME_BYTES:
            suffix = f"_{compute_short_hash(name)}{self.suffix}"
            prefix = name.encode()[: MAX_NAME_BYTES - len(suffix)]
            return prefix.decode(errors="ignore") + suffix
        return name + self.suffix

    def create_or_reuse_database(
        self, connection: Any, create: Callable[..., str], should_keep: bool
    ) -> str:
        settings = connection.settings_dict
        name = settings["TEST"]["NAME"]
        key = repr([settings["HOST"], settings["PORT"], name])
        manifest_path = self.directory / f"{compute_short_hash(key)}.json"
        self.directory.mkdir(exist_ok=True)
        manifest: dict[str, Any] = {"inputs": [], "digest": None}
        with suppress_and_log(OSError, ValueError):
            manifest = json.loads(manifest_path.read_bytes())
        manifest_path.unlink(missing_ok=True)
        self.manifests.pop(manifest_path, None)

        schema_files = list_schema_files(connection, self.worktree_root)
        inputs = set(manifest["inputs"])
        digest = compute_schema_digest(schema_files | inputs)
        if should_keep and digest == manifest["digest"]:
            created_name = create()
        else:
            if connection.vendor == "sqlite":
                for suffix in SQLITE_SUFFIXES:
                    Path(name + suffix).unlink(missing_ok=True)
            with record_migration_inputs(self.worktree_root) as inputs:
                created_name = create(autoclobber=True, keepdb=False)
            digest = compute_schema_digest(schema_files | inputs)

        # A file that was written during the run may have been loaded in either version.
        if not any(map(self.was_written_during_run, schema_files | inputs)):
            manifest = {"inputs": sorted(inputs), "digest": digest}
            self.manifests[manifest_path] = json.dumps(manifest)
        return created_name

    def was_written_during_run(self, path: str) -> bool:
        return not os.path.exists(path) or os.stat(path).st_ctime >= self.start_time


def compute_short_hash(text: str) -> str:
    return hashlib.sha1(os.fsencode(text)).hexdigest()[:8]


def exit_without_database(name: str) -> NoReturn:
    pytest.exit(
        f'Cannot create a private test database beside "{name}", which --reuse-db keeps. '
        "The database user needs the privilege to create databases.",
        returncode=pytest.ExitCode.INTERNAL_ERROR,
    )
