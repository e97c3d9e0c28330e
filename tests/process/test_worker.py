"""The process that draws and thinks."""

import signal

import psutil

from rig.party import VOTING, Kind, heard
from rig.process import until


async def test_it_draws_and_thinks_is_replaced_when_it_dies_and_ends_with_the_bot(stage):
    stage.kind, stage.discord.limits.rated = Kind(computers=2), False
    party, bot = stage.party(), stage.process(RIG_NO_WORKER="", COMPUTER_PAUSE="0")
    party.approving = 1
    await bot.start()
    await stage.play(VOTING)
    await stage.quiet()
    assert party.live.files
    assert not [line for line in bot.log if "ERROR" in line]
    (first,) = bot.system.children()
    first.send_signal(signal.SIGINT)
    role = party.press(party.people[0], "role:")
    await heard(role)
    assert role.answer.files
    first.kill()
    await until(lambda: not psutil.pid_exists(first.pid))
    await stage.play()
    assert party.live.files
    (second,) = bot.system.children()
    await bot.kill()
    await until(lambda: not second.is_running() or second.status() == psutil.STATUS_ZOMBIE)
