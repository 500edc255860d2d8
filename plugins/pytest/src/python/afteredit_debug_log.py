"""The log that `AFTEREDIT_DEBUG=1` enables, in the plugin API's debug-log.ts format."""

from __future__ import annotations

import contextlib
import errno
import os
import re
import time
from _thread import get_ident
from types import SimpleNamespace, TracebackType

DEBUG_FILE = os.environ.get("AFTEREDIT_DEBUG_FILE", "")
MAX_MESSAGE_LENGTH = 300
STACK_FRAME_COUNT = 3
NOT_FOUND_CODES = (errno.ENOENT, errno.ENOTDIR, errno.ESRCH)
APPEND_FLAGS = os.O_WRONLY | os.O_APPEND | os.O_CREAT
STANDARD_LIBRARY = os.path.join(os.path.dirname(os.__file__), "")

# Copies, which a test's mocks do not affect.
real_os = SimpleNamespace(**vars(os))
real_time = SimpleNamespace(**vars(time))
# Writing an entry calls the audit hooks, which may themselves discard an error.
logging_thread_ids: set[int] = set()


def log_discarded_error(error: BaseException) -> None:
    """Records an `error` that is not reported to the user.

    Omits an error that only says that a file or process does not exist.
    """
    if not DEBUG_FILE or get_ident() in logging_thread_ids:
        return
    if isinstance(error, OSError) and error.errno in NOT_FOUND_CODES:
        return
    logging_thread_ids.add(get_ident())
    try:
        # A full disk or a deleted state directory must not change a check's result.
        with contextlib.suppress(Exception):
            lines = [f"discarded: {format_message(error)}", *format_frames(error)]
            append_entry("\n".join(lines))
    finally:
        logging_thread_ids.discard(get_ident())


class LoggingSuppress(contextlib.suppress):
    def __exit__(
        self,
        error_type: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> bool:
        is_suppressed = super().__exit__(error_type, error, traceback)
        if is_suppressed and error is not None:
            log_discarded_error(error)
        return is_suppressed


suppress_and_log = LoggingSuppress if DEBUG_FILE else contextlib.suppress


def format_message(error: BaseException) -> str:
    first_line = f"{type(error).__name__}: {error}".partition("\n")[0]
    # Parsers quote their input, which may be a secret. An `OSError` quotes a path.
    quoted_text = r'".*"' if isinstance(error, OSError) else r"""["'].*["']"""
    return re.sub(quoted_text, '"…"', first_line)[:MAX_MESSAGE_LENGTH]


def format_frames(error: BaseException) -> list[str]:
    """Returns the innermost frames outside the standard library, innermost first."""
    frames = []
    traceback = error.__traceback__
    while traceback:
        code = traceback.tb_frame.f_code
        file = code.co_filename
        if "-packages" in file or not file.startswith((STANDARD_LIBRARY, "<frozen ")):
            frames.append(f"    at {code.co_name} ({file}:{traceback.tb_lineno})")
        traceback = traceback.tb_next
    return frames[::-1][:STACK_FRAME_COUNT]


def append_entry(text: str) -> None:
    seconds, milliseconds = divmod(real_time.time_ns() // 1_000_000, 1000)
    timestamp = real_time.strftime("%Y-%m-%dT%H:%M:%S", real_time.gmtime(seconds))
    entry = f"{timestamp}.{milliseconds:03}Z [{real_os.getpid()}] {text}\n"
    descriptor = real_os.open(DEBUG_FILE, APPEND_FLAGS, 0o600)
    try:
        real_os.write(descriptor, entry.encode(errors="replace"))
    finally:
        real_os.close(descriptor)
