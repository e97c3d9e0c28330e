"""The short form of the fault runs in which a deadline's prompt cannot be seen."""

import asyncio

import pytest

from rig import clock_faults
from rig.limits import Limits
from rig.stage import open_stage

pytestmark = pytest.mark.long


async def through(fault):
    async with open_stage(limits=Limits(rated=False)) as stage:
        stage.minute = 3  # so a card has 6 seconds
        seen = await clock_faults.unseen_prompt(stage, games=1, seconds=7.5, fault=fault)
        assert seen["sound"], fault
        assert await stage.deadline_moves() >= 2, fault
        assert await stage.audit() == [], fault

        stage.parties[0].seconds_open.clear()
        assert {promise for promise, _ in await stage.audit()} == {"unseen"}


async def test_a_deadline_waits_until_its_prompt_can_be_seen_and_answered():
    """Side by side, because they mostly wait."""
    async with asyncio.TaskGroup() as runs:
        runs.create_task(through(clock_faults.failing_posts))
        runs.create_task(through(clock_faults.frozen_process))
        runs.create_task(through(clock_faults.locked_thread))
        runs.create_task(through(clock_faults.unavailable_server))
