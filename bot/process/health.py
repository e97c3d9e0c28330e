"""Asks the bot on this machine for /healthz. It is the image's health check."""

import sys
from http.client import HTTPConnection, HTTPException

from bot.engine import Refusal
from bot.settings import load_settings
from bot.ui.catalogue import catalogue

_LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_WAIT_SECONDS = 5


def is_healthy() -> bool:
    settings = load_settings()
    if settings.monitor_port is None:
        print(catalogue()("health-off"))
        return True
    # Not urllib, which would send the call through the container's proxy.
    host = _LOOPBACK_OF.get(settings.monitor_host, settings.monitor_host)
    connection = HTTPConnection(host, settings.monitor_port, timeout=_WAIT_SECONDS)
    connection.request("GET", "/healthz")
    response = connection.getresponse()
    print(response.read().decode(errors="replace"))
    return response.status == 200


if __name__ == "__main__":
    try:
        sys.exit(not is_healthy())
    except Refusal as refusal:
        sys.exit(catalogue().refusal(refusal))
    except (OSError, HTTPException) as error:
        sys.exit(str(error))
