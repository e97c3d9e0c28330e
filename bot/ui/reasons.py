"""A computer Leader's line about its team. It is made from public facts alone, so it cannot tell a side."""

from collections.abc import Sequence

from bot.engine.history import Round
from bot.ui.catalogue import Catalogue
from bot.ui.names import Names


def reason(rounds: Sequence[Round], names: Names, say: Catalogue) -> str:
    *earlier, proposal = rounds
    team = set(proposal.team)
    failed = [r for r in earlier if r.result == "fail"]
    tainted = {seat for r in failed for seat in r.team}
    proven = [r for r in earlier if r.result == "success" and set(r.team) <= team]
    values: dict[str, object] = {}
    if not any(r.result for r in earlier):
        key = "first" if proposal.number == 1 else "another"
    elif proven and not (failed and failed[-1].quest > proven[-1].quest and set(failed[-1].team) <= team):
        key, values = "proven", {"quest": proven[-1].quest}
    elif failed and not team & tainted:
        key = "untainted"
    elif failed and (left := set(failed[-1].team) - team):
        key, values = "without", {"quest": failed[-1].quest, "seats": names.of(left)}
    else:
        key = "hunch"
    return say("reason", line=say(f"reason-{key}", **values))
