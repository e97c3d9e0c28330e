"""What a person may say at a table, and how often."""

from bot.engine import Move, Refusal, talk
from bot.engine.history import since_prompt
from bot.engine.kinds import CLAIMED
from bot.engine.state import Pick
from bot.model.people import Actor
from bot.model.table import Table
from bot.tables.play import playing

# For each player, in each quest.
CLAIMS_PER_QUEST = 5
OTHER_STATEMENTS_PER_QUEST = 10


def speak(table: Table, actor: Actor, kind: str, picks: tuple[Pick, ...]) -> Table:
    """Make a `claim` or a `say`."""
    game, move = playing.running(table), Move(playing.active_seat(table, actor.user_id), kind, picks)
    new = talk.statement(game, move)
    said = [e for e in game.events if (e.kind, e.actor, e.quest) == (new.kind, move.seat, game.quest)]
    if CLAIMED.matches(new):
        if [event for event in said if event.seats == new.seats][-1:] == [new]:
            raise Refusal("claimed_already")
        if len(said) >= CLAIMS_PER_QUEST:
            raise Refusal("too_many_claims", most=CLAIMS_PER_QUEST)
    elif new in since_prompt(game.events):
        raise Refusal("claimed_already")
    elif len(said) >= OTHER_STATEMENTS_PER_QUEST:
        raise Refusal("too_many_statements", most=OTHER_STATEMENTS_PER_QUEST)
    elif new.words[0] in talk.QUESTIONS and not table.seats[new.seats[0]].knight:
        raise Refusal("ask_in_chat")
    return playing.play(table, move, "person")
