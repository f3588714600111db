"""What a rewritten program calls. Each method does what the source said, and logs it."""
from __future__ import annotations

import queue
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from watch_clues import Clues, measure
from watch_log import Log, list_numbers
from watch_survey import ADDS, ADDS_SEVERAL, REMOVES, Survey

T = TypeVar("T")
CONTAINERS = (list, deque, set, queue.Queue)
# A dictionary that begins with more is taken to be filled with "not yet".
MAX_FIRST_ENTRIES = 2
MAX_LINKS = 4000


def name_end(container: object, method: str, arguments: tuple[Any, ...]) -> str:
    """Where `method` adds or takes: at the front, at the back, or by the order of a heap."""
    if method.startswith("heap") or isinstance(container, queue.PriorityQueue):
        return "heap"
    if method.startswith("get"):
        return "back" if isinstance(container, queue.LifoQueue) else "front"
    is_first = method in ("pop", "insert") and arguments[:1] == (0,)
    return "front" if is_first or method.endswith("left") else "back"


class Entry:
    """Stands for `table[a][b]` where that is assigned to or deleted."""

    def __init__(self, recorder: Recorder, line: int, name: str, table: Any,
                 indices: tuple[Any, ...]) -> None:
        self.recorder, self.line, self.name = recorder, line, name
        self.table, self.indices = table, indices
        self.row = table
        for index in indices[:-1]:
            self.row = self.row[index]

    @property
    def value(self) -> Any:
        return self.row[self.indices[-1]]

    @value.setter
    def value(self, value: Any) -> None:
        self.row[self.indices[-1]] = value
        self.recorder.log_set(self.line, self.name, self.table, self.indices, value)

    @value.deleter
    def value(self) -> None:
        if self.name in self.recorder.survey.queues and isinstance(self.table, (list, deque)):
            end = name_end(self.table, "pop", self.indices)
            self.recorder.log_take(self.line, self.name, self.table, self.value, end)
        del self.row[self.indices[-1]]


class Recorder:
    def __init__(self, log: Log, survey: Survey) -> None:
        self.log, self.survey = log, survey
        self.clues = Clues(log, survey)
        self.explain, self.note_break = self.clues.explain, self.clues.note_break
        # By id: its number in the log, and the object, so that the id is not used again.
        self.met: dict[int, tuple[int, object]] = {}
        self.queue_names: dict[int, str] = {}
        self.with_ways: set[int] = set()
        self.calls: list[tuple[int, str, list[int]]] = []
        self.last_read = (0, -1)
        self.return_line = self.n_links = 0

    def identify(self, line: int, name: str, thing: Any) -> int:
        """Logs what a queue or table holds when it is first met."""
        if id(thing) in self.met:
            return self.met[id(thing)][0]
        number = len(self.met) + 1
        self.met[id(thing)] = number, thing
        self.clues.note_rows(name, thing)
        if name in self.survey.queues and isinstance(thing, CONTAINERS):
            self.queue_names[number] = name
            for item in list(thing.queue if isinstance(thing, queue.Queue) else thing):
                self.log.add("push", line, name, number, self.read_item(number, item), "back")
        elif isinstance(thing, list) and name not in self.survey.sets or measure(thing)[1:]:
            self.log.add("shape", self.survey.first_lines.get(name, 0), name, number,
                         measure(thing))
        elif isinstance(thing, dict) and len(thing) <= MAX_FIRST_ENTRIES:
            for key, value in thing.items():
                self.log_set(line, name, thing, (key,), value)
        elif isinstance(thing, set) and name not in self.survey.shrinking:
            self.log_added(line, name, thing, thing, "back")
        return number

    def read_item(self, container: int, item: object) -> list[int]:
        """A queue that begins with `[start]` holds whole ways, each of which is at its end."""
        if isinstance(item, list) and item and (len(item) == 1 or container in self.with_ways):
            self.with_ways.add(container)
            return list_numbers(item[-1])
        return list_numbers(item)

    def log_set(self, line: int, name: str, table: object, indices: tuple[object, ...],
                value: object) -> None:
        if not isinstance(value, (list, dict, set, deque)):
            spelled = repr(value) if isinstance(value, (int, float, str, tuple)) else "…"
            self.log.add("set", line, name, self.identify(line, name, table),
                         list_numbers(indices), spelled[:40])

    def log_added(self, line: int, name: str, container: object, items: Iterable[object],
                  end: str) -> None:
        number = self.identify(line, name, container)
        event, text = ("push", end) if name in self.survey.queues else ("set", "")
        for item in items:
            self.log.add(event, line, name, number, self.read_item(number, item), text)

    def log_take(self, line: int, name: str, container: object, item: object, end: str) -> None:
        number = self.identify(line, name, container)
        self.log.add("take", line, name, number, self.read_item(number, item), end)

    def meet(self, line: int, name: str, thing: object) -> None:
        if isinstance(thing, (*CONTAINERS, dict)) and id(thing) not in self.met:
            self.identify(line, name, thing)
            if isinstance(thing, list) and len(thing) == 1 and name not in self.survey.queues:
                self.log_added(line, name, thing, thing, "back")

    def call(self, line: int, name: str, method: str, function: Callable[..., T], container: Any,
             *arguments: Any) -> T:
        self.identify(line, name, container)
        end = name_end(container, method, arguments)
        if method in ADDS_SEVERAL:
            arguments = tuple(map(list, arguments))
            added = [item for items in arguments for item in items]
        else:
            added = list(arguments[-1:]) if method in ADDS or method == "heappush" else []
        if isinstance(container, set):
            added = [item for item in dict.fromkeys(added) if item not in container]
        result = function(container, *arguments)
        self.log_added(line, name, container, added, end)
        if method in REMOVES and name not in self.survey.queues:
            self.log_set(line, name, container, arguments, "")
        elif name in self.survey.queues and method not in ADDS | ADDS_SEVERAL | {"heappush"}:
            self.log_take(line, name, container, arguments[0] if method in REMOVES else result, end)
        return result

    def call_method(self, line: int, name: str, method: str, container: object,
                    *arguments: object) -> object:
        if not isinstance(container, CONTAINERS):
            return getattr(container, method)(*arguments)
        return self.call(line, name, method, getattr(type(container), method), container,
                         *arguments)

    def call_lent(self, line: int, method: str, container: object, *arguments: object) -> object:
        """A queue may be added to by a helper, under another name."""
        name = self.queue_names.get(self.met.get(id(container), (0,))[0])
        if name is None:
            return getattr(container, method)(*arguments)
        return self.call_method(line, name, method, container, *arguments)

    def drop_head(self, line: int, name: str, container: Any) -> object:
        rest = container[1:]
        if isinstance(container, list) and container:
            self.log_take(line, name, container, container[0], "front")
            self.met[id(rest)] = self.met.pop(id(container))[0], rest
        return rest

    def join(self, line: int, name: str, container: object, items: T) -> T:
        if isinstance(container, CONTAINERS) and isinstance(items, (list, tuple, set, deque)):
            known = container if isinstance(container, set) else ()
            self.log_added(line, name, container, [i for i in items if i not in known], "back")
        return items

    def link(self, line: int, name: str, table: Any, index: object, method: str,
             *arguments: object) -> object:
        self.n_links += 1
        if self.n_links == 1:
            self.clues.note_rows(name, table)
        if self.n_links <= MAX_LINKS:
            self.log.add("link", line, name, 0, list_numbers((index, *arguments)))
        return getattr(table[index], method)(*arguments)

    def go_through(self, line: int, name: str, container: Iterable[T]) -> Iterator[T]:
        for item in container:
            self.log_take(line, name, container, item, "front")
            yield item

    def read_head(self, line: int, name: str, container: Any, index: int) -> object:
        if self.last_read != (id(container), index):
            self.log_take(line, name, container, container[index], "front")
        self.last_read = id(container), index
        return container[index]

    def find_entry(self, line: int, name: str, counts_back: bool, table: object,
                   *indices: Any) -> Entry:
        if counts_back and len(extents := measure(table)) >= len(indices):
            indices = tuple(i + n if i < 0 else i for i, n in zip(indices, extents))
        return Entry(self, line, name, table, indices)

    def go_round(self, line: int, is_while: bool) -> None:
        self.log.count_round(line if is_while else 0)

    def test(self, line: int, condition: int, outcome: T) -> T:
        self.clues.note_test(condition, outcome, sys._getframe(1))
        return outcome

    def forget_trials(self) -> None:
        """The judge calls the function only after any calls of the learner's own, below it."""
        if self.met:
            self.met.clear()
            self.queue_names.clear()
            self.with_ways.clear()
            self.log.restart()
            self.clues.begin()

    def enter(self, line: int, name: str, kind: str, *arguments: object) -> None:
        call_line = self.log.find_line(sys._getframe(1).f_back)
        if call_line == 0 and not self.calls:
            self.forget_trials()
        # A short list may be a cell, but beside plain numbers it is more likely a small table.
        plain = tuple(a for a in arguments if not isinstance(a, list))
        numbers = (list_numbers(plain) or list_numbers(arguments)) if call_line > 0 else []
        self.calls.append((call_line, name, numbers))
        if numbers:
            self.log.add("enter", call_line, name, 0, numbers, kind)

    def note_return(self, line: int, value: T) -> T:
        self.return_line = line
        return value

    def leave(self, line: int) -> None:
        call_line, name, numbers = self.calls.pop()
        line, self.return_line = self.return_line or line, 0
        # The steps of a crash end where it happens, not after every call has been unwound.
        if sys.exc_info()[0] is None and (numbers or call_line == 0):
            self.log.add("leave" if numbers else "answer", line, name, 0, numbers)
