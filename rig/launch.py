"""python -m rig.launch PORT MODULE:FUNCTION [ARGUMENT...] runs a program whose Discord is the rig.

With RIG_MINUTE set, a minute of the bot's deadlines lasts that many seconds.
With RIG_NO_WORKER set, it draws and thinks on a thread, and so starts more quickly.
"""

import os
import pkgutil
import sys
from contextlib import nullcontext

import discord
import yarl


def main() -> None:
    port, program, *arguments = sys.argv[1:]
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.Asset.BASE = f"http://127.0.0.1:{port}/cdn"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    if "RIG_MINUTE" in os.environ:
        pkgutil.resolve_name("bot.tables.seats.clocks").MINUTE = float(os.environ["RIG_MINUTE"])
    if os.environ.get("RIG_NO_WORKER"):
        pkgutil.resolve_name("bot.process.worker").process = nullcontext
    sys.argv = [program, *arguments]
    pkgutil.resolve_name(program)()


if __name__ == "__main__":
    main()
