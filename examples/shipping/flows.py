"""An order as a graph: a review, an approval, stock and payment side by side, then shipments.

Every effect is a small JSON file in one folder, so that a person can see what a rollback leaves.
"""

import json
import os
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from pathlib import Path

import ramet
from ramet.graph import Child, ForEach, Graph, Parallel, Step, Task, WaitForEvent

UNITS_PER_BOX = 4
# The carrier turns these down, which is known only when a pickup is booked.
HAZARDOUS = frozenset({"fireworks"})


@dataclass(frozen=True)
class Order:
    customer: str
    product: str
    units: int
    unit_price: Decimal


@dataclass(frozen=True)
class Decision:
    approved: bool
    note: str = ""


@dataclass(frozen=True)
class Box:
    product: str
    units: int
    reservation: str


@dataclass(frozen=True)
class Office:
    """Stands for the systems of the shop, the bank and the carrier."""

    folder: Path

    def records(self) -> list[str]:
        return sorted(path.stem for path in self.folder.glob("*.json"))


# `ramet run` and `ramet worker` hand this to the worker.
resources = {Office: Office(Path(os.environ.get("SHIPPING_OFFICE", "scratch/shipping")))}

approval = ramet.Signal("approval", Decision)


def record(task: Task, kind: str, **details: object) -> str:
    """The file is named by the task's key, so a repeated attempt writes the same one again."""
    folder, name = ramet.resource(Office).folder, f"{kind}-{task.key[:12]}"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.json").write_text(json.dumps(details, default=str))
    return name


def remove_record(task: Task) -> None:
    (ramet.resource(Office).folder / f"{task.result(str)}.json").unlink(missing_ok=True)


def request_review(task: Task) -> str:
    order = task.input(Order)
    if order.units < 1:
        raise ramet.PermanentError(f"an order needs at least one unit, not {order.units}")
    return record(task, "review", customer=order.customer, total=order.units * order.unit_price)


def approved_order(task: Task) -> Order:
    decision = task.output("approval", Decision)
    if not decision.approved:
        raise ramet.PermanentError(f"the order was turned down: {decision.note or 'no reason'}")
    return task.input(Order)


def reserve_stock(task: Task) -> str:
    order = task.input(Order)
    return record(task, "reservation", product=order.product, units=order.units)


def print_pick_list(task: Task) -> str:
    return record(task, "pick-list", reservation=task.output("reserve", str))


def authorise(task: Task) -> str:
    order = task.input(Order)
    return record(task, "hold", customer=order.customer, amount=order.units * order.unit_price)


def capture(task: Task) -> str:
    return record(task, "payment", hold=task.output("authorise", str))


def plan_boxes(task: Task) -> list[Box]:
    order, reservation = task.input(Order), task.output("stock", str)
    return [
        Box(order.product, min(UNITS_PER_BOX, order.units - packed), reservation)
        for packed in range(0, order.units, UNITS_PER_BOX)
    ]


def buy_label(task: Task) -> str:
    box = task.input(Box)
    return record(task, "label", units=box.units, reservation=box.reservation)


def book_pickup(task: Task) -> str:
    product = task.input(Box).product
    if product in HAZARDOUS:
        raise ramet.PermanentError(f"the carrier does not take {product}")
    return record(task, "pickup", label=task.output("label", str))


# Its parent wants the reservation, which is not the output of its last step.
stock = Graph(
    "stock",
    output="reserve",
    steps=[
        Step("reserve", reserve_stock, undo=remove_record),
        Step("pick-list", print_pick_list, undo=remove_record),
    ],
)

payment = Graph(
    "payment",
    steps=[
        Step("authorise", authorise, undo=remove_record),
        Step("capture", capture, undo=remove_record),
    ],
)

shipment = Graph(
    "shipment",
    steps=[
        Step("label", buy_label, undo=remove_record),
        Step("pickup", book_pickup, undo=remove_record),
    ],
)

order = Graph(
    "order",
    steps=[
        Step("review", request_review, undo=remove_record),
        WaitForEvent("approval", event=approval, timeout=timedelta(days=3)),
        Step("approved", approved_order),
        Parallel("prepare", [Child("stock", stock), Child("payment", payment)]),
        Step("plan", plan_boxes),
        ForEach("ship", items_from="plan", child=shipment, max_parallel=8),
    ],
)
