"""How a trial proves that the work it timed was done."""

# Activities run in the trial's own process, so these sets are the world that they change.
reserved: set[int] = set()
released: set[int] = set()


class WrongResultError(Exception):
    """The engine did not do what the workload asked, so its time means nothing."""


def expect(what: str, actual: object, expected: object) -> None:
    if actual != expected:
        raise WrongResultError(f"{what}: expected {expected!r:.200}, got {actual!r:.200}")


def expect_all_undone(effects: int) -> None:
    expect("effects made", len(reserved), effects)
    expect("effects not matched by an undo", reserved ^ released, set())


def sum_of_children(children: int, steps: int) -> int:
    """Child `i` starts from `i`, and each of its activities adds one."""
    return sum(range(children)) + children * steps
