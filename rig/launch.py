"""python -m rig.launch PORT MODULE:FUNCTION [ARGUMENT...] runs a program whose Discord is the rig."""

import math
import os
import pkgutil
import sys

import discord
import yarl

from bot.delivery import calls


def main() -> None:
    port, program, *arguments = sys.argv[1:]
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    if os.environ.get("RIG_UNLIMITED"):
        calls.CALLS_PER_SECOND = math.inf
    sys.argv = [program, *arguments]
    pkgutil.resolve_name(program)()


if __name__ == "__main__":
    main()
