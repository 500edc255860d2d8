"""Keeps black loaded, and runs its command line once for each request on stdin."""

from __future__ import annotations

import base64
import io
import json
import os
import sys
from types import ModuleType


def send_message(**message: object) -> None:
    print("afteredit:" + json.dumps(message), flush=True)


def run_black(black: ModuleType, args: list[str], source: bytes) -> dict[str, object]:
    original_streams = sys.stdin, sys.stdout, sys.stderr
    buffers = io.BytesIO(source), io.BytesIO(), io.BytesIO()
    streams = [
        io.TextIOWrapper(buffer, "utf-8", "surrogateescape", write_through=True)
        for buffer in buffers
    ]
    sys.stdin, sys.stdout, sys.stderr = streams
    code: object = 0
    try:
        black.main(args, prog_name="black")
    except SystemExit as exit_error:
        code = exit_error.code or 0
    finally:
        sys.stdin, sys.stdout, sys.stderr = original_streams
    return {
        "exitCode": code,
        "stdout": base64.b64encode(buffers[1].getvalue()).decode(),
        "stderr": buffers[2].getvalue().decode(errors="replace"),
    }


def main() -> None:
    try:
        import black
    except ModuleNotFoundError as error:
        if error.name != "black":
            raise
        return send_message(missing=True)

    # An upgrade renames black's dist-info directory, which is beside the package.
    send_message(watch=[os.path.dirname(os.path.dirname(black.__file__))])
    for line in sys.stdin.buffer:
        request = json.loads(line)
        send_message(
            **run_black(black, request["args"], base64.b64decode(request["input"]))
        )


if __name__ == "__main__":
    main()
