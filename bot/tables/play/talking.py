"""What a person may say at a table, and how often."""

from collections.abc import Iterable

from bot.engine import Move, Refusal, talk
from bot.engine.history import since_prompt
from bot.engine.kinds import CLAIMED, SAY
from bot.engine.state import Pick
from bot.model.people import Actor
from bot.model.table import Change, Table
from bot.tables.play import playing

# For each player, in each quest.
CLAIMS_PER_QUEST = 5
OTHER_STATEMENTS_PER_QUEST = 10


def speak(table: Table, actor: Actor, kind: str, picks: tuple[Pick, ...]) -> Table:
    """Make a `claim` or a `say`. One that is taken back still counts toward the limits."""
    game, move = playing.running(table), Move(playing.active_seat(table, actor.user_id), kind, picks)
    new, events = talk.statement(game, move), game.events
    said = [e for e in events if (e.kind, e.actor, e.quest) == (new.kind, move.seat, game.quest)]
    standing, prompt_began = talk.standing(events), len(events) - len(since_prompt(events))
    if CLAIMED.matches(new):
        if [events[at] for at in standing if events[at] in said and events[at].seats == new.seats][-1:] == [
            new
        ]:
            raise Refusal("claimed_already")
        if len(said) >= CLAIMS_PER_QUEST:
            raise Refusal("too_many_claims", most=CLAIMS_PER_QUEST)
    elif new in (events[at] for at in standing if at >= prompt_began):
        raise Refusal("claimed_already")
    elif sum(event.words[0] != talk.TAKE_BACK for event in said) >= OTHER_STATEMENTS_PER_QUEST:
        raise Refusal("too_many_statements", most=OTHER_STATEMENTS_PER_QUEST)
    elif new.words[0] in talk.QUESTIONS and not table.seats[new.seats[0]].knight:
        raise Refusal("ask_in_chat")
    return playing.play(table, move, "person")


def speak_all(
    table: Table, actor: Actor, statements: Iterable[tuple[Pick, ...]]
) -> tuple[Table, Refusal | None]:
    """Make those that may be made. Gives why the first of the others may not."""
    refused = None
    for picks in statements:
        try:
            table = speak(table, actor, SAY, picks)
        except Refusal as refusal:
            refused = refused or refusal
    return table, refused


def take_back(table: Table, actor: Actor, numbers: range) -> Table:
    """Take back the statements that are these of the table's events."""
    seat, events = playing.active_seat(table, actor.user_id), playing.running(table).events
    places = talk.public_places(events)[numbers.start : numbers.stop]
    if any(events[at].actor != seat for at in places):
        raise Refusal("not_your_words")
    if not (places and set(numbers) <= set(talk.may_take_back(events, seat))):
        raise Refusal("too_late_to_take_back")
    for number in numbers:
        move = Move(seat, SAY, (talk.TAKE_BACK, talk.numbered(talk.EVENT, number)))
        table = playing.play(table, move, "person")
    return table


def said_in(change: Change) -> range:
    """Give the places, among the table's events, of the statements that a change made."""
    first = len(talk.public_places(playing.dealt(change.before).events))
    return range(first, first + len(change.events))
