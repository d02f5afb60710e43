"""A wrong graph fails when it is built, or when a worker starts with it."""

import enum
import sys
import types
from datetime import timedelta

import pytest

import ramet
from ramet.graph import Child, ForEach, Graph, Loop, Parallel, Step, WaitForEvent
from tests.graph.flows import ONCE, echo, gives, make_step, makes, stage, unmake


@ramet.activity
async def an_activity() -> None:
    pass


@ramet.workflow
async def takes_two(first: int, second: int) -> None:
    pass


def a(**keywords):
    return makes("a", **keywords)


def b(**keywords):
    return makes("b", **keywords)


def each(**keywords):
    return ForEach("each", items_from="a", **keywords)


WRONG_STEPS = {
    "two steps are named 'a'": lambda: [a(), Parallel("group", [a()])],
    "step 'b': skip_if is wrong: the graph has no step 'reveiw'. Did you mean 'review'?": lambda: [
        makes("review"),
        b(skip_if=("reveiw", 1)),
    ],
    "input_from is wrong: the graph has no step 'zzz'. Its steps are 'a', 'c'.": lambda: [
        a(),
        Child("c", echo, input_from="zzz"),
    ],
    "step 'each': items_from must name a step that runs before it, not 'a', which runs after": (
        lambda: [each(run=make_step), a()]
    ),
    "not 'a', which runs beside it": lambda: [Parallel("group", [a(), b(skip_if=("a", 1))])],
    "not 'group', which contains it": lambda: [Parallel("group", [a(skip_if=("group", 1))])],
    "not the step itself": lambda: [a(skip_if=("a", 1))],
    "skip_on_failure must name a step that runs after it": lambda: [a(), b(skip_on_failure=["a"])],
    "until must name a step that is inside it": lambda: [a(), Loop("loop", [b()], ("a", 1))],
    "items_from takes the name of a step": lambda: [ForEach("e", items_from=[1], run=make_step)],
    "steps must be a list of one or more steps": list,
    "which is not a step": lambda: [make_step],
    "step 'group': members must be a list": lambda: [Parallel("group", [])],
    "the name of a step must be printable": lambda: [makes("two\nlines")],
    "step 'a': timeout must be a timedelta": lambda: [a(timeout="3d")],
    "step 'a': skip_if must be a pair": lambda: [a(skip_if="b")],
    "step 'a': the value cannot be stored": lambda: [a(skip_if=("b", object()))],
    "skip_on_failure must be a list of names, such as ['b']": lambda: [a(skip_on_failure="b")],
    "step 's': run is the activity an_activity": lambda: [Step("s", an_activity)],
    "step 's': run is the workflow echo": lambda: [Step("s", echo)],
    "step 's': run must be a function of a Task": lambda: [Step("s", "make")],
    "must take one argument, the Task": lambda: [Step("s", make_step, undo=lambda r, task: None)],
    "step 's': retry must be a ramet.Retry": lambda: [Step("s", make_step, retry=3)],
    "need an undo": lambda: [Step("s", make_step, undo_if_failed=True)],
    "step 'c': a child is a workflow": lambda: [Child("c", make_step)],
    "takes_two needs more than the one": lambda: [Child("c", takes_two)],
    "parent_close must be one of": lambda: [Child("c", echo, parent_close="leave")],
    "takes either run or child": lambda: [a(), each(run=make_step, child=echo)],
    "undo goes with run": lambda: [a(), each(child=echo, undo=unmake)],
    "parent_close goes with child": lambda: [a(), each(run=make_step, parent_close="abandon")],
    "child has an id": lambda: [a(), each(child=echo.options(id="one"))],
    "max_parallel must be a whole number": lambda: [a(), each(child=echo, max_parallel=0)],
    "on_failure must be one of": lambda: [Parallel("group", [a()], on_failure="ignore")],
    "max_iterations must be": lambda: [Loop("loop", [a()], ("a", 1), max_iterations=0)],
    "event must be printable text": lambda: [WaitForEvent("wait", event=7)],
}


@pytest.mark.parametrize("message", WRONG_STEPS)
def test_a_wrong_step_is_refused_with_its_name_and_the_cause(message):
    with pytest.raises(ramet.DefinitionError) as refusal:
        Graph("graph", WRONG_STEPS[message]())
    assert message in str(refusal.value)


def test_a_wrong_option_of_a_graph_names_the_graph():
    with pytest.raises(ramet.DefinitionError, match=r"graph 'order': output .* mean 'total'"):
        Graph("order", [makes("total")], output="totals")
    with pytest.raises(ramet.DefinitionError, match="graph 'order': version must be"):
        Graph("order", [makes("total")], version=0)


def test_a_return_hint_that_cannot_be_stored_is_refused_by_the_worker(sqlite_db):
    def connect(task) -> types.ModuleType:
        return sys

    with pytest.raises(ramet.DefinitionError, match="the result of graph/connect has the type"):
        ramet.Worker(sqlite_db, [Graph("graph", [Step("connect", connect)])])


def varied(order=1, child=echo, width=2, until=1, wait=60, output=None, version=1, **keywords):
    steps = [
        *[a(**keywords), b()][::order],
        each(child=child, max_parallel=width),
        Loop("loop", [WaitForEvent("wait", timeout=wait)], ("wait", until)),
    ]
    return Graph("graph", steps, output=output, version=version)


CHANGES = [
    {"order": -1},
    {"child": ramet.by_name("other")},
    {"width": 3},
    {"until": True},
    {"wait": None},
    {"output": "a"},
    {"optional": True},
    {"skip_on_failure": ["b"]},
]


async def test_a_new_shape_is_refused_at_worker_start_until_it_has_a_new_version(store_db):
    async with stage(store_db, varied()):
        pass
    for change in CHANGES:
        with pytest.raises(ramet.DefinitionError, match=r"graph 'graph' have changed.*version=2"):
            async with stage(store_db, varied(**change)):
                pass
    async with stage(store_db, varied(wait=90, queue="other"), varied(order=-1, version=2)):
        pass


def test_the_fingerprint_of_a_shape_is_the_one_that_databases_already_hold():
    assert varied()._definition.shape == "91ac7d117003a6d0e02315dff3011551"


async def test_instances_stay_on_their_version_with_its_own_handlers(db):
    def version(number):
        return Graph("graph", [WaitForEvent("go"), gives("say", number)], version=number)

    old, new = version(1), version(2)
    async with stage(db, old) as (client, _):
        await client.start(old.options(id="old"))
    async with stage(db, old, new) as (client, _):
        await client.start(ramet.by_name("graph").options(id="new"))
        for id, expected in (("old", 1), ("new", 2)):
            await client.get(id).signal("go")
            assert await client.get(id).result(timeout=30) == expected


elsewhere = Graph("elsewhere", [gives("say", "done", queue="far")], queue="near")


async def test_a_worker_serves_the_queues_of_a_graph_that_its_module_built(sqlite_db):
    async with stage(sqlite_db, sys.modules[__name__]) as (client, _):
        assert await (await client.start(elsewhere)).result(timeout=30) == "done"


async def test_a_worker_leaves_the_queues_of_a_graph_that_its_module_only_imports(sqlite_db):
    importer = types.ModuleType("importer")
    importer.elsewhere = elsewhere
    async with stage(sqlite_db, importer) as (client, _):
        handle = await client.start(elsewhere)
        assert "'near'" in (await handle.status()).blocked


async def test_a_member_of_an_enum_of_strings_stands_for_its_value(sqlite_db):
    name = enum.Enum("Name", {"GRAPH": "graph", "STEP": "step", "FAR": "far"}, type=str)
    steps = [
        makes(name.STEP, queue=name.FAR),
        Child(name.FAR, echo, input_from=name.STEP, queue=name.FAR),
    ]
    graph = Graph(name.GRAPH, steps)
    async with stage(sqlite_db, graph) as (client, _):
        handle = await client.start(graph.options(id="g"))
        assert await handle.result(timeout=30) == "step"
        named = {
            event.data.get("activity") or event.data.get("id") for event in await handle.history()
        }
    assert named == {None, "graph/step", "g|far|0"}


def test_mermaid_shows_the_order_the_groups_and_the_conditions():
    graph = Graph(
        "graph",
        [
            a(),
            WaitForEvent("approval", timeout=timedelta(days=3), optional=True),
            Parallel("both", [Child("c", echo), each(child=echo, max_parallel=8)]),
            Loop("poll", [Step("ask", make_step, retry=ONCE), b(skip_if=("a", 1))], ("ask", True)),
        ],
    )
    assert graph.to_mermaid().splitlines() == [
        "flowchart TD",
        '    s0["a<br>has an undo"]',
        '    s1(["approval<br>waits for approval<br>within 3 d<br>optional"])',
        '    subgraph s2["both, in parallel"]',
        '        s3[["c<br>child echo"]]',
        '        s4[["each<br>child echo<br>for each of a, 8 at a time"]]',
        "    end",
        '    subgraph s5["poll"]',
        '        s6["ask"]',
        '        s7["b<br>has an undo<br>skipped if a is 1"]',
        "        s6 --> s7",
        '        s7 -.->|"until ask is true"| s6',
        "    end",
        "    s0 --> s1",
        "    s1 --> s2",
        "    s2 --> s5",
    ]


def test_a_name_stays_text_in_mermaid():
    graph = Graph("graph", [Step('"]<b>`x', make_step)])
    assert graph.to_mermaid().splitlines()[1] == '    s0["#34;#93;#60;b#62;#96;x"]'
