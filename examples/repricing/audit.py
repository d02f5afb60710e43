"""The compliance team's code, which its own worker runs."""

from pydantic import BaseModel

import ramet
from examples.repricing.prices import TABLE, PriceTable

resources = {PriceTable: TABLE}


class Report(BaseModel):
    batch: str
    percent: int
    repriced: list[str] = []
    not_repriced: list[str] = []


@ramet.activity
def write_audit(report: Report) -> None:
    ramet.resource(PriceTable).add_audit(report.batch, report.model_dump_json())


@ramet.workflow(queue="compliance")
async def price_audit(report: Report) -> None:
    await write_audit(report)
