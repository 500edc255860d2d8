"""Converts exceptions to findings."""

from __future__ import annotations

import os
import sys
import traceback
from pathlib import Path
from typing import Any

WRAPPER_EXCEPTIONS = ("CollectError", "ConftestImportFailure")


def is_inside(directory: str, path: str) -> bool:
    return path == directory or path.startswith(os.path.join(directory, ""))


def is_project_file(worktree_root: str, file: str) -> bool:
    is_installed = "site-packages" in Path(file).parts
    return is_inside(worktree_root, file) and not is_installed and os.path.isfile(file)


def list_project_frames(
    worktree_root: str, error: BaseException
) -> list[tuple[str, int, str]]:
    frames = [
        (os.path.abspath(frame.f_code.co_filename), line, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    return [frame for frame in frames if is_project_file(worktree_root, frame[0])]


def locate_failure(
    worktree_root: str, error: BaseException, test_file: str
) -> dict[str, Any]:
    """Returns the line in `test_file`, and the raising function if it is in another file."""
    frames = list_project_frames(worktree_root, error)
    if not frames:
        return {}
    file, line, _ = ([frame for frame in frames if frame[0] == test_file] or frames)[-1]
    origin, _, function = frames[-1]
    if origin == file:
        return {"file": file, "line": line}
    origin_path = Path(os.path.relpath(origin, worktree_root)).as_posix()
    return {"file": file, "line": line, "origin": f"{function} ({origin_path})"}


def create_import_finding(
    worktree_root: str, error: BaseException, fallback_file: str
) -> dict[str, Any]:
    """Locates the import error of a test file or conftest at the innermost project frame."""
    while type(error).__name__ in WRAPPER_EXCEPTIONS and (
        cause := error.__cause__ or error.__context__
    ):
        error = cause
    message = f"{type(error).__name__}: {error}"
    if isinstance(error, SyntaxError) and is_project_file(
        worktree_root, error.filename or ""
    ):
        location = {
            "file": error.filename,
            "line": error.lineno,
            "column": error.offset,
        }
        return {
            **location,
            "message": f"{type(error).__name__}: {error.msg}",
            "syntax": True,
        }
    frames = list_project_frames(worktree_root, error)
    file, line = frames[-1][:2] if frames else (fallback_file, None)
    return {"file": file, "line": line, "message": message}


def find_external_copy(worktree_root: str) -> dict[str, str] | None:
    """Returns a project module that the tests imported from outside the work tree, if any."""
    layouts = ["."] if "src" in sys.modules else [".", "src"]
    for directory in filter(os.path.isdir, layouts):
        for entry in os.listdir(directory):
            name, extension = os.path.splitext(entry)
            file = getattr(sys.modules.get(name), "__file__", None)
            is_package = os.path.isfile(os.path.join(directory, name, "__init__.py"))
            is_standard = name in getattr(sys, "stdlib_module_names", ())
            if not file or is_standard or not (is_package or extension == ".py"):
                continue
            if not is_project_file(worktree_root, os.path.realpath(file)):
                return {"name": name, "file": file}
    return None
