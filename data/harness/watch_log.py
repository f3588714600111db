"""The log of a watched run, and its limits. src/watch/log.h describes its lines."""
from __future__ import annotations

import atexit
import io
import os
import sys
import time
from collections.abc import Sequence
from types import FrameType

MAX_EVENTS = 250_000
MAX_SIZE = 12_000_000
MAX_SECONDS = 2
ROUNDS_BETWEEN_CHECKS = 1024
MAX_NUMBERS = 8
LARGEST = 2**31 - 1


def read_number(item: object) -> int | None:
    if isinstance(item, (int, float)) and item == item:
        return int(max(-LARGEST, min(item, LARGEST)))
    if isinstance(item, str) and item.isdecimal() and len(item) < 10:
        return int(item)
    return None


def list_parts(item: object) -> Sequence[object]:
    """The members of a tuple, of a short list or dictionary, or of the learner's own class."""
    if isinstance(item, dict) and len(item) <= MAX_NUMBERS:
        return list(item.values())
    if isinstance(item, tuple) or (isinstance(item, list) and len(item) <= MAX_NUMBERS):
        return item
    if hasattr(item, "__dict__") and not callable(item):
        return list(vars(item).values())
    return [getattr(item, name, None) for name in getattr(item, "__slots__", ())]


def list_numbers(item: object) -> list[int]:
    """What may name a place in an item such as `v`, `(x, y, d)` or `(cost, [x, y])`."""
    whole = read_number(item)
    if whole is not None:
        return [whole]
    numbers = []
    for part in list_parts(item):
        number = read_number(part)
        if number is not None:
            numbers.append(number)
        elif len(inner := list_parts(part)) <= 3:
            numbers += [n for n in map(read_number, inner) if n is not None]
    return numbers[:MAX_NUMBERS]


class Log:
    """Ends the program once it has done more than anyone would step through."""

    def __init__(self, path: str, source: str) -> None:
        self.file = open(path, "wb")
        self.source = source
        self.n_events = self.size = self.n_rounds = 0
        self.loop_line = 0
        atexit.register(self.file.flush)

    def add(self, event: str, line: int, name: str = "", owner: int = 0,
            numbers: Sequence[int] = (), text: str = "") -> None:
        text = text.replace("\\", "\\\\").replace("\n", "\\n").replace("\0", " ")
        record = f"{event}\t{line}\t{name}\t{owner}\t{' '.join(map(str, numbers))}\t{text}\n"
        self.size += self.file.write(record.encode("utf-8", "replace"))
        self.n_events += 1
        if self.n_events >= MAX_EVENTS or self.size >= MAX_SIZE:
            self.stop()

    def restart(self) -> None:
        self.file.seek(0)
        self.file.truncate()
        self.n_events = self.size = 0

    def stop(self) -> None:
        self.file.write(f"stop\t{self.loop_line}\t\t0\t\t\n".encode())
        self.file.flush()
        os._exit(0)

    def count_round(self, while_line: int = 0) -> None:
        """For each round of any loop. Only a `while` is suspected of never ending."""
        self.loop_line = while_line or self.loop_line
        self.n_rounds += 1
        if self.n_rounds % ROUNDS_BETWEEN_CHECKS == 0 and time.process_time() > MAX_SECONDS:
            self.stop()

    def find_line(self, frame: FrameType | None) -> int:
        """The learner's line that led to `frame`, or 0."""
        while frame is not None and frame.f_code.co_filename != self.source:
            frame = frame.f_back
        return frame.f_lineno if frame is not None else 0

    def take_over_output(self) -> None:
        sys.stdout = io.TextIOWrapper(Printer(self, 0), "utf-8", "replace", write_through=True)
        sys.stderr = io.TextIOWrapper(Printer(self, 1), "utf-8", "replace", write_through=True)


class Printer(io.BytesIO):
    """Logs what the learner's lines write, and drops what a harness does."""

    def __init__(self, log: Log, stream: int) -> None:
        super().__init__()
        self.log, self.stream = log, stream

    def write(self, data: object, /) -> int:
        written = bytes(data) if isinstance(data, (bytes, bytearray, memoryview)) else b""
        line = self.log.find_line(sys._getframe())
        if line > 0:
            text = written[:MAX_SIZE // 8].decode("utf-8", "replace")
            self.log.add("print", line, owner=self.stream, text=text)
        return len(written)
