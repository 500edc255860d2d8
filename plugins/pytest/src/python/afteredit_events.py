"""Sends the events of a run to the runner, as lines of JSON in a file.

PYTEST_DONT_REWRITE
"""

from __future__ import annotations

import json
import os


class EventLog:
    def __init__(self, path: str) -> None:
        self.descriptor = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
        # Bound now, because tests may replace `os.write` or `json.dumps`.
        self.write_bytes = os.write
        self.encode = json.JSONEncoder().encode

    def write(self, **event: object) -> None:
        self.write_bytes(self.descriptor, self.encode(event).encode() + b"\n")
