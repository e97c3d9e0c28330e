import pytest

from rig.limits import Limits
from rig.stage import open_stage


@pytest.fixture
async def stage(tmp_path):
    """A channel's limits reset five times as fast as Discord's, so that a game takes seconds."""
    async with open_stage(tmp_path, seed=1, limits=Limits(per_channel=(5, 1))) as stage:
        yield stage
