"""A graph as a Mermaid flowchart."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ramet.core.policies import seconds
from ramet.core.values.forms import without_notes
from ramet.core.values.payloads import untyped
from ramet.graph.outline import Outline
from ramet.graph.steps import (
    BaseStep,
    Condition,
    ForEach,
    HandlerStep,
    Loop,
    Parallel,
    WaitForEvent,
    child_of,
    event_name,
    steps_in,
)

_UNITS = (("d", 86_400), ("h", 3600), ("min", 60))


def to_mermaid(outline: Outline) -> str:
    # A name may hold anything, so it appears only in labels.
    ids = {name: f"s{number}" for number, name in enumerate(outline.steps)}
    return "\n".join(["flowchart TD", *_lines(outline.top, ids, "    ", in_order=True)]) + "\n"


def _lines(
    steps: Sequence[BaseStep], ids: dict[str, str], indent: str, *, in_order: bool
) -> Iterator[str]:
    for step in steps:
        id, parts = ids[step.name], [_escape(part) for part in (step.name, *_notes(step))]
        if steps_in(step):
            yield f'{indent}subgraph {id}["{", ".join(parts)}"]'
            yield from _lines(steps_in(step), ids, indent + "    ", in_order=isinstance(step, Loop))
            if isinstance(step, Loop):
                first, last = ids[step.body[0].name], ids[step.body[-1].name]
                yield f'{indent}    {last} -.->|"until {_escape(_show(step.until))}"| {first}'
            yield f"{indent}end"
        else:
            opening, closing = _brackets(step)
            yield f'{indent}{id}{opening}"{"<br>".join(parts)}"{closing}'
    if in_order:
        for before, after in pairwise(steps):
            yield f"{indent}{ids[before.name]} --> {ids[after.name]}"


def _brackets(step: BaseStep) -> tuple[str, str]:
    if isinstance(step, WaitForEvent):
        return "([", "])"
    return ("[[", "]]") if child_of(step) else ("[", "]")


def _notes(step: BaseStep) -> Iterator[str]:
    if child := child_of(step):
        yield f"child {child.name}"
    if isinstance(step, ForEach):
        yield f"for each of {step.items_from}, {step.max_parallel} at a time"
    elif isinstance(step, WaitForEvent):
        yield f"waits for {event_name(step)}"
    elif isinstance(step, Parallel):
        yield "in parallel"
    if isinstance(step, HandlerStep) and step.undo is not None:
        yield "has an undo"
    if step.timeout is not None:
        yield f"within {_duration(seconds(step.timeout, 'timeout'))}"
    if step.optional:
        yield "optional"
    if step.skip_if is not None:
        yield f"skipped if {_show(step.skip_if)}"
    if step.skip_on_failure:
        yield f"a failure skips {', '.join(step.skip_on_failure)}"


def _show(condition: Condition) -> str:
    return f"{condition[0]} is {without_notes(untyped().encode(condition[1])).strip()}"


def _duration(length: float) -> str:
    for unit, size in _UNITS:
        if length and not length % size:
            return f"{length / size:g} {unit}"
    return f"{length:g} s"


def _escape(text: str) -> str:
    """Mermaid reads HTML, Markdown and directives in a label, so punctuation goes as codes."""
    return "".join(c if c.isalnum() or c in " -_.," else f"#{ord(c)};" for c in text)
