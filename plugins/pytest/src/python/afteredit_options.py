"""Reads a project's pytest settings, and turns off those that would mislead or write."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pytest import Config, Parser

OVERRIDES = {
    # These run fewer tests than were requested, or none.
    "maxfail": 0,
    "lf": False,
    "failedfirst": False,
    "newfirst": False,
    "stepwise": False,
    "stepwise_skip": False,
    "stepwise_reset": False,
    "testmon": False,
    "collectonly": False,
    "setuponly": False,
    "setupplan": False,
    "continue_on_collection_errors": True,
    # These wait for a person.
    "usepdb": False,
    "trace": False,
    "looponfail": False,
    # pytest-xdist's workers take longer to start than most selections do to run.
    "numprocesses": 0,
    "dist": "no",
    "distload": False,
    "tx": [],
    # A part of the tests cannot meet a coverage threshold.
    "cov_source": [],
    # These write or send something.
    "xmlpath": None,
    "htmlpath": None,
    "report_log": None,
    "json_report": False,
    "allure_report_dir": None,
    "clean_alluredir": False,
    "benchmark_autosave": None,
    "benchmark_save": None,
    "cucumber_json_path": None,
    "store_durations": False,
    "basetemp": None,
    "debug": None,
    "pastebin": None,
    "log_file": os.devnull,
    "update_snapshots": False,
    "snapshot_update": False,
    "force_regen": False,
    "regen_all": False,
    # Nobody reads the terminal, and the other styles parse each file of a traceback.
    "tbstyle": "native",
    "color": "no",
    "no_header": True,
}


def override_options(options: Namespace) -> None:
    for name, value in OVERRIDES.items():
        if hasattr(options, name):
            setattr(options, name, value)


def set_cache_directory(config: Config, directory: str) -> None:
    """Unlike `-o cache_dir`, this is no unknown option under `-p no:cacheprovider`."""
    config._inicache["cache_dir"] = directory


def list_test_paths(config: Config, parser: Parser, args: list[str]) -> list[str]:
    """Returns absolute paths and globs that contain all that pytest will collect."""

    def resolve_existing_paths(arguments: list[str]) -> list[str]:
        paths = [argument.partition("::")[0] for argument in arguments]
        return [os.path.abspath(path) for path in paths if os.path.exists(path)]

    namespace, unknown_args = parser.parse_known_and_unknown_args(args)
    paths = resolve_existing_paths(namespace.file_or_dir + unknown_args)
    is_in_rootdir = os.path.samefile(config.rootpath, os.getcwd())
    test_paths = config.getini("testpaths") if is_in_rootdir else []
    default_paths = [os.path.abspath(path) for path in test_paths or ["."]]
    # A conftest defines the unknown options, so the next argument may be a value or a path.
    is_ambiguous = any(
        option in unknown_args and "=" not in option and args[index + 1][:1] != "-"
        for index, option in enumerate(args[:-1])
        if option.startswith("-")
    )
    return paths + default_paths if is_ambiguous or not paths else paths


def read_settings(config: Config, parser: Parser, args: list[str]) -> dict[str, Any]:
    """Returns the collection and import settings. No conftest is loaded yet."""
    options = config.known_args_namespace

    def get_ini(name: str) -> Any:
        try:
            return config.getini(name)
        except ValueError:
            return []

    def get_option(name: str) -> Any:
        return getattr(options, name, None) or []

    plugins: set[Any] = config.pluginmanager.get_plugins()
    django = get_option("ds") or os.environ.get("DJANGO_SETTINGS_MODULE")
    uses_django = bool(django or get_ini("DJANGO_SETTINGS_MODULE"))
    return {
        "configFile": config.inipath and str(config.inipath),
        "testPaths": list_test_paths(config, parser, args),
        "testFiles": get_ini("python_files"),
        "skippedDirectories": get_ini("norecursedirs"),
        "ignored": list(map(os.path.abspath, get_option("ignore"))),
        "ignoredGlobs": list(map(os.path.abspath, get_option("ignore_glob"))),
        "doctestModules": bool(get_option("doctestmodules")),
        "doctestFiles": get_option("doctestglob") or ["test*.txt"],
        "importPath": [
            os.path.abspath(path) for path in [*get_ini("pythonpath"), *sys.path]
        ],
        "pluginFiles": [p.__file__ for p in plugins if getattr(p, "__file__", None)],
        "standardModules": list(getattr(sys, "stdlib_module_names", ())),
        "usesDjango": uses_django,
        "appliesMigrations": uses_django and not get_option("nomigrations"),
    }
