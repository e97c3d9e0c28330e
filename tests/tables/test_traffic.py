import asyncio

import pytest

from bot.tables.traffic import Traffic


async def test_delivery_waits_for_a_move_and_its_receipt(monkeypatch):
    monkeypatch.setattr("bot.tables.traffic._PATIENCE_SECONDS", 60)
    traffic, order = Traffic(), []

    async def deliver():
        await traffic.give_way()
        order.append("delivery")

    async def send_receipt():
        order.append("receipt")

    with traffic.move():
        delivery = asyncio.create_task(deliver())
        await asyncio.sleep(0.01)
    await asyncio.gather(send_receipt(), delivery)
    assert order == ["receipt", "delivery"]


async def test_a_move_that_never_ends_does_not_stop_delivery():
    traffic = Traffic()
    with traffic.move():
        _, stuck = await asyncio.wait(
            [asyncio.create_task(traffic.give_way()) for _ in range(500)], timeout=30
        )
    assert not stuck


async def test_a_failed_move_holds_nothing_up(monkeypatch):
    monkeypatch.setattr("bot.tables.traffic._PATIENCE_SECONDS", 60)
    traffic = Traffic()
    with pytest.raises(OSError, match="full"), traffic.move():
        raise OSError("full")
    _, stuck = await asyncio.wait([asyncio.create_task(traffic.give_way())], timeout=30)
    assert not stuck
