"""The trees that every engine runs."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from benchmarks import checks


@dataclass(frozen=True)
class Shape:
    """`roots` instances of `workflow` at once, each called with `children` and `steps`."""

    workflow: Literal["fan", "unwind", "nest", "chain"]
    roots: int = 1
    children: int = 0
    steps: int = 1

    def scaled(self, scale: float) -> Self:
        """The same shape with its longest side scaled."""
        longest = max(("roots", "children", "steps"), key=lambda side: getattr(self, side))
        return replace(self, **{longest: scaled(getattr(self, longest), scale)})

    @property
    def arguments(self) -> tuple[int, int]:
        # A chain is the code of child number 0, run as a root.
        return (self.children, self.steps)

    def check(self, results: list[int]) -> None:
        result = checks.sum_of_children(max(self.children, 1), self.steps)
        checks.expect("results", results, [result] * self.roots)
        if self.workflow == "unwind":
            checks.expect_all_undone(self.children * self.steps)


def scaled(size: int, scale: float) -> int:
    return max(1, round(size * scale))


SHAPES = {
    "fanout": Shape("fan", children=1000, steps=3),
    "forest": Shape("fan", roots=200, children=5, steps=2),
    "unwind": Shape("unwind", children=300, steps=2),
    "nest": Shape("nest", children=100, steps=1),
    "chain": Shape("chain", steps=200),
}

# Run before the clock starts, so that no engine is charged for connecting or for lazy imports.
WARM_UP = Shape("fan", children=1, steps=1)
