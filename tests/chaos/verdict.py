"""What must hold when it is all over."""

from collections import Counter, defaultdict

from tests.chaos import flows

_INSTANCES_IN_A_TREE = 1 + len(flows.BRANCHES) + sum(flows.LEAVES.values())


def judge(trees, statuses, tally):
    """Each claim, with the cases that break it. `statuses` are of all the trees' instances."""
    roots = {int(status.id): status for status in statuses if status.parent is None}
    sizes = Counter(int(status.id.partition("|")[0]) for status in statuses)
    in_place = defaultdict(list)
    for name, keys in tally.made.items():
        in_place[int(name.partition("/")[0])] += [name] * len(keys - tally.undone)
    failing = [number for number in range(trees) if flows.fails(number)]
    sound = [number for number in range(trees) if not flows.fails(number)]

    def ending(number):
        root = roots.get(number)
        return root and (root.state, root.compensation, root.output, root.stranded)

    return {
        f"all {trees:,} roots and every child closed": [
            *(f"{number} is missing" for number in range(trees) if number not in roots),
            *(f"{s.id} is {s.state} ({s.blocked})" for s in statuses if s.closed_at is None),
        ],
        f"{len(sound):,} trees completed with the right result and number of children": [
            f"{number}: {ending(number)}, {sizes[number]} instances"
            for number in sound
            if ending(number) != ("completed", "none", flows.effects_of(number), [])
            or sizes[number] != _INSTANCES_IN_A_TREE
        ],
        "each has each of its effects exactly once by key": [
            f"{number}: {sorted(in_place[number])}"
            for number in sound
            if sorted(in_place[number]) != sorted(flows.effects_of(number))
        ],
        f"{len(failing):,} trees failed and unwound, with nothing stranded": [
            f"{number}: {ending(number)}"
            for number in failing
            if ending(number) != ("failed", "completed", None, [])
        ],
        "none of those has an effect left": [
            f"{number}: {in_place[number]}" for number in failing if in_place[number]
        ],
        "no effect was ever made under two keys": [
            name for name, keys in tally.made.items() if len(keys) > 1
        ],
        "no undo came before its effect": tally.groundless,
    }
