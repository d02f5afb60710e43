"""The outside world: a ledger apart from the database under test.

It is a file that takes one line for each attempt, in a single append. That needs no lock, so a
worker that is frozen in the middle of an attempt holds nobody else up.
"""

import os
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Tally:
    """The ledger as a careful service reads it: one effect for each key, and none once undone."""

    # The keys under which each name was made, and the keys that were undone.
    made: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    undone: set[str] = field(default_factory=set)
    attempts: int = 0
    repeats: int = 0
    # Attempts that arrived after their undo, as a thawed worker's may.
    refused: int = 0
    # Undos of what had not been made.
    groundless: list[str] = field(default_factory=list)
    processes: set[str] = field(default_factory=set)


class Outside:
    def __init__(self, path):
        self.path = str(path)

    def record(self, action, name, key):
        file = os.open(self.path, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
        try:
            os.write(file, f"{action} {name} {key} {os.getpid()}\n".encode())
        finally:
            os.close(file)

    def tally(self):
        tally = Tally()
        for line in Path(self.path).read_text().splitlines():
            action, name, key, process = line.split()
            tally.attempts += 1
            tally.processes.add(process)
            if action == "make":
                tally.repeats += key in tally.made[name]
                tally.refused += key in tally.undone
                tally.made[name].add(key)
            else:
                tally.repeats += key in tally.undone
                if key not in tally.made[name]:
                    tally.groundless.append(name)
                tally.undone.add(key)
        return tally
