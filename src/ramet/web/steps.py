"""A graph's steps, with what has become of their calls and children since the code last ran."""

from collections import Counter
from typing import NamedTuple

from ramet import ChildTrack, StepStatus, Timeline, Track

# What a completed step is shown as if any of its calls or children has this outcome. The first
# that applies holds.
_UNWOUND = {"undo failed": "stranded", "stranded": "stranded", "undoing": "undoing"}


class Step(NamedTuple):
    status: StepStatus
    state: str
    # How many of its calls and children have each outcome.
    outcomes: dict[str, int]
    failed_attempts: int
    # Those that did not simply succeed come first.
    calls: list[Track]
    children: list[ChildTrack]


def describe(steps: list[StepStatus], timeline: Timeline) -> list[Step]:
    names = sorted((step.name for step in steps), key=len, reverse=True)
    calls: dict[str, list[Track]] = {}
    for call in timeline.calls.values():
        # A handler's activity is named `<graph>/<step>`.
        name = next((name for name in names if call.label.endswith(f"/{name}")), "")
        calls.setdefault(name, []).append(call)
    children: dict[str, list[ChildTrack]] = {}
    for child in timeline.children.values():
        children.setdefault(child.step, []).append(child)
    return [_step(each, calls.get(each.name, []), children.get(each.name, [])) for each in steps]


def _step(status: StepStatus, calls: list[Track], children: list[ChildTrack]) -> Step:
    outcomes = Counter("completed" if call.outcome == "done" else call.outcome for call in calls)
    outcomes.update(child.outcome for child in children)
    outcomes.pop("", None)
    state: str = status.state
    if state == "completed":
        undone = "undone" if "undone" in outcomes else state
        state = next((shown for each, shown in _UNWOUND.items() if each in outcomes), undone)
    elif state == "running" and "held" in outcomes:
        state = "held"
    return Step(
        status,
        state,
        dict(outcomes),
        sum(span.kind == "failed" for call in calls for span in call.spans),
        sorted(calls, key=lambda call: not call.failures),
        sorted(children, key=lambda child: child.outcome in ("completed", "undone")),
    )
