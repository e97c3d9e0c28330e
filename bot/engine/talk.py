"""Table talk: the moves that answer no prompt, and change nothing but the events.

The picks of a `say` are a topic, and then what that topic takes. Topics are stored, and never change.
"""

from collections.abc import Iterable

from bot.engine.errors import ECHO, IllegalMove
from bot.engine.history import rounds
from bot.engine.kinds import CLAIM, CLAIMED, SAID
from bot.engine.registry import rulebook
from bot.engine.state import TABLE, Event, Move
from bot.engine.view import View, view
from bot.engine.whole import State

SIDES = ("good", "evil")  # with another player; the same as a `claim`
CHARACTER = "character"  # with one that may be in play
CARD = "card"  # with the one that the speaker played last
TEAM = "team"  # with a team for this quest
QUESTIONS = ASK_TRUST, ASK_VOTE, ASK_TEAM = "ask_trust", "ask_vote", "ask_team"  # with another player
# A computer's own topics. They follow from public facts, so they are no evidence.
SUSPECT, TRUST, DEFEND = "suspect", "trust", "defend"  # with another player; for the last, the accuser
EXPLAIN = "explain"  # the speaker's last vote
WOULD_TAKE = "would_take"  # with a team
OPINIONS = (SUSPECT, TRUST, DEFEND, EXPLAIN, WOULD_TAKE)
ANSWERS = {ASK_TRUST: TRUST, ASK_VOTE: EXPLAIN, ASK_TEAM: WOULD_TAKE}
IN_ANSWER = "answer"  # a last word, on one of those


def is_statement(event: Event) -> bool:
    return event.kind in (CLAIMED.key, SAID.key)


def statements(events: Iterable[Event]) -> list[Event]:
    return list(filter(is_statement, events))


def statement(state: State, move: Move) -> Event:
    """The event of a `claim` or a `say`. Only public facts decide whether it may be made."""
    seats = tuple(sorted(pick for pick in move.picks if isinstance(pick, int)))
    words = tuple(pick for pick in move.picks if isinstance(pick, str))
    table = range(state.setup.players)
    another = seats in [(seat,) for seat in table if seat != move.seat]
    if move.kind == CLAIM or (words and words[0] in SIDES):
        if move.seat not in table or not another or len(words) != 1 or words[0] not in SIDES:
            raise IllegalMove("bad_claim")
        return Event(CLAIMED.key, TABLE, state.quest, move.seat, seats, words)
    topic, *rest = words or ("",)
    if topic in ANSWERS.values() and rest == [IN_ANSWER]:
        rest = []
    public = view(state)
    if topic in (CHARACTER, CARD):
        fits = not seats and len(rest) == 1 and rest[0] in words_for(topic, public)
    elif topic in (TEAM, WOULD_TAKE):
        fits = not rest and set(seats) <= set(table) and len(set(seats)) == len(seats) == team_size(public)
    else:
        fits = not rest and (not seats if topic == EXPLAIN else another and topic in (*QUESTIONS, *OPINIONS))
    if move.seat in table and not is_timely(topic, public, move.seat):
        raise IllegalMove("nothing_to_say")
    if move.seat not in table or not fits:
        raise IllegalMove("bad_statement", text=" ".join(map(str, move.picks))[:ECHO])
    return Event(SAID.key, TABLE, state.quest, move.seat, seats, words)


def words_for(topic: str, public: View) -> list[str]:
    book = rulebook(public.setup)
    return list(book.characters if topic == CHARACTER else book.cards)


def team_size(public: View) -> int:
    return public.team_sizes[public.quest - 1]


def is_timely(topic: str, public: View, seat: int) -> bool:
    """Whether the game has what the topic is about: a quest of the speaker's, a vote, or a team to pick."""
    if topic == CARD:
        return last_ridden(public.events, seat) is not None
    if topic in (ASK_VOTE, EXPLAIN):
        return any(played.ayes is not None for played in rounds(public.events))
    if topic in (TEAM, ASK_TEAM, WOULD_TAKE):
        decided = max(map(public.results.count, ("success", "fail"))) >= 3
        return not decided and len(public.results) < public.quest
    return True


def last_ridden(events: Iterable[Event], seat: int) -> int | None:
    """The last quest with a result that the seat rode on."""
    return max((r.quest for r in rounds(events) if r.result and seat in r.team), default=None)
