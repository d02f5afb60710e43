"""Which steps of a plan get limits, a priority or a delay.

Instances hold places under only one key of one limit, and no abandoned child's tree asks for that.
So no plan waits in a circle, and one that does not finish has met a fault of the engine's.
"""

import ramet

# By the name of a step or a root, its further options. Each seed fills it anew.
chosen = {}


class Chooser:
    def __init__(self, rng):
        self._rng = rng
        self.held = ramet.Limit("held", concurrency=rng.choice((1, 1, 2)))
        self.calls = ramet.Limit("calls", concurrency=rng.choice((1, 2)))
        self.paced = ramet.Limit("paced", rate=rng.choice((1, 3)), per=rng.choice((0.3, 1)))
        self.limits = [self.held, self.calls, self.paced]
        self._used = {each.name for each in rng.sample(self.limits, rng.choice((1, 1, 2, 3)))}
        self._share = rng.choice((0.4, 0.8, 1))

    def choose(self, name, plan):
        self._for_workflow(name, [self.held])
        self._walk(plan, [self.held])

    def _walk(self, part, held):
        match part:
            case ["do", str(name), *_]:
                self._options(name, [*held, self.calls.key(self._rng.choice("ab")), self.paced])
            case ["child", str(name), dict(options), plan, *_]:
                held = [] if options.get("parent_close") == "abandon" else held
                self._for_workflow(name, held)
                self._walk(plan, held)
            case list():
                for each in part:
                    self._walk(each, held)

    def _for_workflow(self, name, held):
        self._options(name, [*held, self.paced])
        if self._rng.random() < 0.1:
            chosen[name]["delay"] = 0.5

    def _options(self, name, limits):
        rng = self._rng
        limits = [each for each in limits if each.name in self._used]
        chosen[name] = {"limits": [each for each in limits if rng.random() < self._share]}
        if rng.random() < 0.5:
            chosen[name]["priority"] = rng.choice((-1, 1, 2))
