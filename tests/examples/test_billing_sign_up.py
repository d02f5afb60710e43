"""The billing example's web endpoint."""

import httpx

import ramet
from examples.billing import web
from examples.billing.gateway import Gateway


async def test_a_customer_and_the_first_bill_are_saved_together_or_not_at_all(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("BILLING_FOLDER", str(tmp_path))
    async with web.lifespan(web.app) as state, ramet.Client(tmp_path / "app.db") as client:

        async def with_state(scope, receive, send):
            await web.app({**scope, "state": state}, receive, send)

        transport = httpx.ASGITransport(with_state)
        async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as http:
            form = {"card": "4242-0009", "monthly_cents": 700}
            new = await http.post("/customers", json={"name": "hooli", **form})
            existing = await http.post("/customers", json={"name": "acme", **form})
        assert (new.status_code, existing.status_code) == (201, 409)
        assert await client.get(new.json()["billing"]).result(30) is True
        assert [status.id async for status in client.list()] == ["first-bill-hooli"]
    assert Gateway(tmp_path / "gateway.db").taken() == 700
