"""A batch reprices every category, each in a child that support can watch or cancel by its id."""

import asyncio
from contextlib import suppress

from pydantic import BaseModel, Field

import ramet
from examples.repricing.audit import Report, price_audit
from examples.repricing.prices import TABLE, PriceTable

PAGE = 1000

resources = {PriceTable: TABLE}


class Batch(BaseModel, extra="forbid"):
    name: str
    percent: int = Field(gt=-100)
    # Seconds after which the categories that are left are cancelled.
    deadline: float | None = Field(default=None, gt=0)
    # Seconds between the pages of a category, which leave the table to its other users.
    pause: float = Field(default=0, ge=0)


class Progress(BaseModel):
    done: int
    total: int


progress = ramet.Query("progress", Progress)


@ramet.activity
def count_products() -> dict[str, int]:
    return ramet.resource(PriceTable).sizes()


@ramet.activity
def change_prices(category: str, first: int, percent: int) -> None:
    key = ramet.current_activity().key
    ramet.resource(PriceTable).change(key, category, range(first, first + PAGE), percent)


# Reverting goes by the call's key, so it is also right for a call whose outcome is not known.
@change_prices.undo(if_failed=True)
def revert_prices(result: None, category: str, first: int, percent: int) -> None:
    key = ramet.current_activity().call_key
    assert key is not None
    ramet.resource(PriceTable).revert(key)


@ramet.workflow
async def reprice_category(batch: Batch, category: str, total: int) -> None:
    """If it is cancelled, its pages are undone: no category is left half repriced."""
    progress.publish(Progress(done=0, total=total))
    for first in range(0, total, PAGE):
        if first:
            await asyncio.sleep(batch.pause)
        await change_prices(category, first, batch.percent)
        progress.publish(Progress(done=min(first + PAGE, total), total=total))


@ramet.workflow
async def reprice(batch: Batch) -> Report:
    report = Report(batch=batch.name, percent=batch.percent)
    try:
        sizes = await count_products()
        report.not_repriced = list(sizes)
        report.repriced = await reprice_categories(batch, sizes)
        report.not_repriced = [category for category in sizes if category not in report.repriced]
        # The categories that finished keep their new prices, even though the batch may fail.
        ramet.keep()
    finally:
        # An abandoned child outlives the batch, and is not undone with it.
        audit = price_audit.options(id=f"price-audit-{batch.name}", parent_close="abandon")
        await audit.start(report)
    if report.not_repriced:
        raise ramet.PermanentError(f"not repriced: {', '.join(report.not_repriced)}")
    return report


async def reprice_categories(batch: Batch, sizes: dict[str, int]) -> list[str]:
    """Returns the categories that completed."""
    children = {
        category: await reprice_category.options(
            id=f"reprice-{batch.name}-{category}", parent_close="cancel", wait_for_cancellation=True
        ).start(batch, category, total)
        for category, total in sizes.items()
    }
    endings = {category: asyncio.create_task(completes(c)) for category, c in children.items()}
    if endings:
        await ramet.wait(endings.values(), timeout=batch.deadline)
    for category, child in children.items():
        if not endings[category].done():
            child.cancel("the batch is past its deadline")
    # With wait_for_cancellation this is each child's true ending: one may finish just in time.
    return [category for category, ending in endings.items() if await ending]


async def completes(child: ramet.ChildHandle[None]) -> bool:
    with suppress(ramet.ChildError):
        await child.result()
        return True
    return False
