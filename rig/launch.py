"""python -m rig.launch PORT MODULE:FUNCTION [ARGUMENT...] runs a program whose Discord is the rig."""

import pkgutil
import sys

import discord
import yarl


def main() -> None:
    port, program, *arguments = sys.argv[1:]
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    sys.argv = [program, *arguments]
    pkgutil.resolve_name(program)()


if __name__ == "__main__":
    main()
