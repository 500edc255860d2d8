"""Starts pytest once, then forks a child for each request on stdin.

A process that forks has never imported the project's code, so each child starts clean.
"""

from __future__ import annotations

import atexit
import contextlib
import gc
import glob
import importlib
import json
import os
import runpy
import signal
import site
import sys
import threading
import traceback
from typing import Any, NoReturn

# Modules that pytest imports lazily during a run.
LAZY_IMPORTS = [
    "faulthandler",
    "getpass",
    "pdb",
    "unittest.mock",
    "_pytest._argcomplete",
]


class Channel:
    """Duplicates of stdin and stdout, because a run redirects the originals."""

    def __init__(self) -> None:
        self.requests = os.fdopen(os.dup(0), "rb")
        self.replies = os.fdopen(os.dup(1), "w")

    def send(self, **message: object) -> None:
        print("afteredit:" + json.dumps(message), file=self.replies, flush=True)

    def receive(self) -> dict[str, Any]:
        """Returns the next run request. Answers `compare` requests until then."""
        for request in map(json.loads, self.requests):
            if "compare" not in request:
                return request
            compare = sys.modules["afteredit_compare"]
            self.send(unchanged=compare.list_unchanged_functions(*request["compare"]))
        os._exit(0)

    def close(self) -> None:
        self.requests.close()
        self.replies.close()


def list_installed_directories() -> tuple[str, ...]:
    """Returns the standard library directory, followed by the site-packages ones."""
    directories = [os.path.dirname(os.__file__), site.getusersitepackages()]
    return tuple(
        os.path.join(path, "") for path in directories + site.getsitepackages()
    )


def list_modules_outside(directories: tuple[str, ...]) -> set[str]:
    modules = list(sys.modules.values())
    files = {getattr(module, "__dict__", {}).get("__file__") for module in modules}
    return {file for file in files if file and not file.startswith(directories)}


def preload_pytest() -> Any:
    from _pytest import config

    builtin = ["_pytest." + name for name in getattr(config, "default_plugins", ())]
    for name in builtin + LAZY_IMPORTS:
        with contextlib.suppress(ImportError):
            importlib.import_module(name)
    previous_setting, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    plugin = importlib.import_module("afteredit_plugin")
    if plugin.CAN_RECORD:
        importlib.import_module("afteredit_compare")
    sys.dont_write_bytecode = previous_setting
    return plugin


def suppress_and_log(*error_types: type[BaseException]) -> Any:
    """Requires `preload_pytest`, which imports the module without writing bytecode."""
    return sys.modules["afteredit_debug_log"].suppress_and_log(*error_types)


def keep_installed_bytecode(installed: tuple[str, ...]) -> None:
    """Limits the private bytecode cache to project files. Libraries are precompiled."""
    machinery: Any = sys.modules["_frozen_importlib_external"]
    get_private_path = machinery.cache_from_source

    def cache_from_source(path: str, *args: Any, **options: Any) -> str:
        cached = get_private_path(path, *args, **options)
        if not os.fspath(path).startswith(installed):
            return cached
        directory = os.path.join(os.path.dirname(path), "__pycache__")
        return os.path.join(directory, os.path.basename(cached))

    machinery.cache_from_source = cache_from_source
    if not sys.dont_write_bytecode:
        return
    # The user disabled bytecode files, so write them only to the private cache.
    write = machinery.SourceFileLoader.set_data

    def set_data(loader: object, path: str, *args: Any, **options: Any) -> None:
        if sys.pycache_prefix and path.startswith(sys.pycache_prefix):
            write(loader, path, *args, **options)

    machinery.SourceFileLoader.set_data = set_data


def serve_forks(channel: Channel, request: dict[str, Any]) -> dict[str, Any]:
    """Forks for `request` and each later one. Returns the request, only in a child."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout.flush()
    sys.stderr.flush()
    # pytest runs the garbage collector several times at exit. It can skip these objects.
    gc.freeze()
    while pid := os.fork():
        _, status = os.waitpid(pid, 0)
        # Processes that the tests left running would hold their ports in the next run.
        with suppress_and_log(OSError):
            os.killpg(pid, signal.SIGKILL)
        was_killed = os.WIFSIGNALED(status)
        channel.send(
            exitCode=128 + os.WTERMSIG(status) if was_killed else os.WEXITSTATUS(status)
        )
        request = channel.receive()

    os.setsid()
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with open(os.devnull, "rb") as null_input, open(request["log"], "ab") as log:
        for source, descriptor in (null_input, 0), (log, 1), (log, 2):
            os.dup2(source.fileno(), descriptor)
    os.environ.update(request["env"])
    sys.pycache_prefix = request["env"]["PYTHONPYCACHEPREFIX"]
    sys.dont_write_bytecode = False
    # Importers cache directory listings.
    sys.path_importer_cache.clear()
    return request


def run_pytest(args: list[str], import_paths: list[str]) -> NoReturn:
    """Runs pytest's entry point, and exits without the interpreter's slow shutdown."""
    sys.path[:0] = import_paths
    sys.argv[1:] = args
    code = 70
    try:
        runpy.run_module("pytest", run_name="__main__", alter_sys=True)
    except SystemExit as system_exit:
        code = int(system_exit.code or 0)
    except BaseException:  # noqa: BLE001
        traceback.print_exc()
    atexit._run_exitfuncs()
    with suppress_and_log(OSError, ValueError):
        sys.stdout.flush()
        sys.stderr.flush()
    os._exit(code)


def main() -> None:
    channel = Channel()
    script_directory = os.path.dirname(os.path.realpath(__file__))
    if script_directory not in sys.path:
        sys.path.insert(0, script_directory)
    try:
        importlib.import_module("pytest")
    except ModuleNotFoundError as error:
        if error.name != "pytest":
            raise
        return channel.send(missing=True)
    if not hasattr(os, "fork"):
        return channel.send(unsupported=True)

    plugin = preload_pytest()
    sys.path.remove(script_directory)
    installed = list_installed_directories()
    keep_installed_bytecode(installed)
    # afteredit's modules, and those that sitecustomize or a .pth file imported.
    preloaded = list_modules_outside(installed)
    sites = installed[1:]
    paths = [
        path
        for directory in sites
        for path in glob.glob(glob.escape(directory) + "*.pth")
    ]
    channel.send(watch=[*sites, *paths, *preloaded])
    request = serve_forks(channel, channel.receive())

    def become_fork_server() -> None:
        """Forks later runs from this child, which has loaded pytest's config and plugins."""
        if (
            list_modules_outside(installed) <= preloaded
            and threading.active_count() == 1
        ):
            serve_forks(channel, request)
        channel.close()

    plugin.fork_before_conftests = become_fork_server
    plugin.enable_early_cancellation()
    run_pytest(request["args"], request["importPaths"])


if __name__ == "__main__":
    main()
