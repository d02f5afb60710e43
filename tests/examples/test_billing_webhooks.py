"""The billing example's webhook."""

import httpx
from sqlalchemy.orm import Session

from examples.billing import web
from examples.billing.models import Customer
from tests.support.waiting import until


async def test_a_transfer_that_is_reported_twice_is_booked_once(tmp_path, monkeypatch):
    monkeypatch.setenv("BILLING_FOLDER", str(tmp_path))
    async with web.lifespan(web.app) as state:

        async def with_state(scope, receive, send):
            await web.app({**scope, "state": state}, receive, send)

        def paid():
            with Session(state["engine"]) as session:
                return -session.get(Customer, "customer-001").owed_cents

        async def report(id, cents, customer="customer-001"):
            event = {"event_id": id, "customer": customer, "cents": cents}
            return (await http.post("/webhooks/transfers", json=event)).status_code

        transport = httpx.ASGITransport(with_state)
        async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as http:
            codes = [await report("a", 1), await report("a", 1), await report("b", 500)]
            assert [*codes, await report("c", 1, "nobody")] == [204, 204, 204, 404]
        await until(lambda: paid() >= 500)
        assert paid() == 501
