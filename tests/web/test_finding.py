"""The first page, and finding instances by memo and by time."""

import asyncio

import ramet
from tests.support.waiting import status_where
from tests.web import flows
from tests.web.chromium import in_chromium_too
from tests.web.pages import ids


@in_chromium_too
async def test_each_number_of_the_first_page_leads_to_its_list(client, web, shop):
    assert "Nothing has been started yet" in (await web.page("/")).text
    shop.unable_to_restore.add("toys")
    for id in ("one", "two"):
        await client.run(flows.echo.options(id=id), "hi")
    await (await client.start(flows.doomed.options(id="doomed"), ["toys"])).wait()
    await client.start(ramet.by_name("audit").options(id="audit"))
    held = await client.start(flows.mistyped.options(id="held"))
    await status_where(held, lambda status: status.holds)

    page = await web.page("/")

    tiles = {tile.one("span").text: tile for tile in page.all(".tile")}
    assert {name: tile.one("strong").text for name, tile in tiles.items()} == {
        "Open": "2",
        "Held": "1",
        "Blocked": "1",
        "Stranded": "1",
        "Waiting": "1",
        "Workers": "1",
    }
    for name, found in [
        ("Open", ["held", "audit"]),
        ("Blocked", ["audit"]),
        ("Stranded", ["doomed"]),
    ]:
        assert ids(await web.page(tiles[name]["href"])) == found
    links = page.all(".by-workflow a")
    assert [link.text for link in links[:2]] == ["2", "2"] and len(links) == 8
    for link in links:
        assert len(ids(await web.page(link["href"]))) == int(link.text)
    assert len(ids(await web.page(page.one(".chart a")["href"]))) == 5


async def test_instances_are_found_by_memo_and_by_time(client, web):
    memos = {"a": {"customer": "acme, inc", "plan": 3}, "b": {"customer": "acme, inc"}, "c": {}}
    for id, memo in memos.items():
        await client.run(flows.echo.options(id=id, memo=memo), "hi")
    second = (await client.get("b").status()).created_at.isoformat()

    assert ids(await web.page("/find", text="customer=acme, inc")) == ["b", "a"]
    assert ids(await web.page("/instances", memo="customer=acme, inc, plan = 3")) == ["a"]
    assert ids(await web.page("/instances", since=second)) == ["c", "b"]
    assert ids(await web.page("/instances", since="2h", until=second)) == ["a"]
    assert ids(await web.page("/instances", until="1d")) == []
    for bad in ({"memo": "acme"}, {"since": "yesterday"}, {"until": f"{10**12}d"}):
        await web.page("/instances", 400, **bad)


async def test_each_field_of_a_memo_leads_to_the_instances_that_share_it(client, web):
    memo = {"customer": "acme, plan=3", "plan": "3", "paid": True, "a=b": 1}
    await client.run(flows.ship.options(id="a", memo=memo))
    await client.run(flows.ship.options(id="b", memo={"plan": 3, "paid": 1}))

    links = (await web.page("/instance", id="a")).all("#values .footnote a")

    assert {link.text: ids(await web.page(link["href"])) for link in links} == {
        'customer="acme, plan=3"': ["a"],
        'plan="3"': ["a"],
        "paid=true": ["a"],
        "stage=shipped": ["b", "a"],
    }


@in_chromium_too
async def test_a_list_has_a_total_and_a_way_back(client, web):
    await asyncio.gather(*(client.start(ramet.by_name("audit")) for _ in range(105)))

    pages = [await web.page("/instances")]
    while older := pages[-1].link("Older"):
        pages.append(await web.page(older))

    assert [page.one(".total").text for page in pages] == ["105 instances"] * 3
    back = await web.page(pages[2].link("Newer"))
    assert ids(back) == ids(pages[1])
    assert ids(await web.page(back.link("Newer"))) == ids(pages[0])
    assert pages[0].link("Newer") is None
