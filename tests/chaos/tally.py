"""What the attempts in the ledger of effects add up to."""

from collections import defaultdict
from dataclasses import dataclass, field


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
    processes: set[int] = field(default_factory=set)


def tally_of(ledger):
    tally = Tally()
    for action, name, key, call_key, pid in ledger.attempts():
        if action == "note":
            continue
        tally.attempts += 1
        tally.processes.add(pid)
        if action == "apply":
            tally.repeats += key in tally.made[name]
            tally.refused += key in tally.undone
            tally.made[name].add(key)
        else:
            tally.repeats += call_key in tally.undone
            if call_key not in tally.made[name]:
                tally.groundless.append(name)
            tally.undone.add(call_key)
    return tally
