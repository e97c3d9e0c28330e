"""`avalon analyse`: how the computer reads a recorded game."""

from typing import Any

from bot.engine import State, view


def analyse(state: State) -> dict[str, Any]:
    from bot.computer.belief import Belief

    # A belief never looks at a view's outcome, so a finished game is read as before the reveal.
    public = Belief(view(state))
    merlin = None
    if state.prompt and state.prompt.question.about == ("merlin",):
        merlin = int(Belief(view(state, state.dagger)).merlin_odds().argmax())
    suspicion = [round(float(odds), 4) for odds in public.suspicion(public.odds)]
    return {"evil": public.likeliest(), "suspicion": suspicion, "merlin": merlin}
