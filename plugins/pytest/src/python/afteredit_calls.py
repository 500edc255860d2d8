"""Records which code objects run, in all threads, without modifying them (3.11+)."""

from __future__ import annotations

import contextlib
import struct
import sys
from types import CodeType
from typing import Any

with contextlib.suppress(ImportError):
    import ctypes

# This id is not reserved for debuggers, coverage tools or profilers.
TOOL_ID = 4
# In a code object of CPython 3.11, `co_warmup` follows the header, a size, three pointers and the flags.
WARMUP_OFFSET = object.__basicsize__ + struct.calcsize("nPPPi")
INITIAL_WARMUP = -8


class MonitoringCallTracker:
    """Uses `sys.monitoring`. Each code object reports once, then runs at full speed."""

    def __init__(self) -> None:
        self.executed: list[CodeType] = []
        self.monitoring = monitoring = vars(sys)["monitoring"]
        monitoring.use_tool_id(TOOL_ID, "afteredit")
        monitoring.register_callback(
            TOOL_ID, monitoring.events.PY_START, self.record_call
        )
        monitoring.register_callback(
            TOOL_ID, monitoring.events.PY_RESUME, self.record_call
        )
        self.events = monitoring.events.PY_START | monitoring.events.PY_RESUME
        monitoring.set_events(TOOL_ID, self.events)

    def record_call(self, code: CodeType, _offset: int) -> object:
        self.executed.append(code)
        return self.monitoring.DISABLE

    def add_module(self, module: CodeType) -> None:
        """Does nothing, because `sys.monitoring` covers all code."""

    def take_executed_code(self) -> list[CodeType]:
        if self.monitoring.get_events(TOOL_ID) != self.events:
            raise RuntimeError(
                "A test disabled the sys.monitoring events of afteredit."
            )
        executed, self.executed = self.executed, []
        self.monitoring.restart_events()
        return executed


class WarmupCounterCallTracker:
    """Reads the `co_warmup` counter, which counts the first eight calls of a code object.

    Python 3.11 has no `sys.monitoring`, and a trace function or profiler would double
    the run time. Missing later calls is safe, because a test file inherits the
    dependencies of all files that ran before it.
    """

    def __init__(self) -> None:
        self.counters: list[tuple[CodeType, Any, int]] = []
        self.add_module(probe := compile("", "", "exec"))
        exec(probe)  # noqa: S102
        if [
            code
            for code, counter, _ in self.counters
            if counter.value == INITIAL_WARMUP + 1
        ] != [probe]:
            raise ValueError("co_warmup does not count calls as in CPython 3.11.")

    def add_module(self, module: CodeType) -> None:
        codes = [module]
        for code in codes:
            codes += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
            counter = ctypes.c_short.from_address(id(code) + WARMUP_OFFSET)
            self.counters.append((code, counter, INITIAL_WARMUP))

    def take_executed_code(self) -> list[CodeType]:
        # Another thread may append to the list concurrently.
        size = len(self.counters)
        counts = [
            (code, counter, counter.value, previous_count)
            for code, counter, previous_count in self.counters[:size]
        ]
        self.counters[:size] = [
            (code, counter, count) for code, counter, count, _ in counts if count != 0
        ]
        return [
            code for code, _, count, previous_count in counts if count != previous_count
        ]


def create_call_tracker() -> MonitoringCallTracker | WarmupCounterCallTracker:
    return (
        MonitoringCallTracker()
        if hasattr(sys, "monitoring")
        else WarmupCounterCallTracker()
    )
