"""Table talk: the moves that answer no prompt, and change nothing but the events.

The picks of a `say` are a topic, and then what that topic takes. Topics are stored, and never change.
People and computers have the same ones.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from bot.engine.errors import ECHO, IllegalMove
from bot.engine.history import rounds, since_prompt
from bot.engine.kinds import CLAIM, CLAIMED, SAID
from bot.engine.registry import rulebook
from bot.engine.rules.loyalty import CHECKED
from bot.engine.state import TABLE, Event, Move, Side
from bot.engine.view import View
from bot.engine.whole import State

# With any one seat. The first two are the same as a `claim`.
SIDES = ("good", "evil")
TRUST, SUSPECT, UNSURE = "trust", "suspect", "unsure"
SIDE_MEANT: dict[str, Side] = {"good": "good", TRUST: "good", "evil": "evil", SUSPECT: "evil"}
CHARACTER = "character"  # with one that may be in play
CARD = "card"  # with one that the speaker played: on the `QUEST` that is named, or else on their last
# With a team for this quest, or a part of one. Stored games have the last for the first.
TEAM, AGAINST, WOULD_TAKE = "team", "against", "would_take"
FOR_TEAM = {TEAM: True, WOULD_TAKE: True, AGAINST: False}
DEFEND = "defend"  # with the accuser
EXPLAIN = "explain"  # the speaker's last vote
TAKE_BACK = "take_back"  # with the `EVENT` of one of the speaker's statements at this prompt
# With the seat that is asked. `ASK_ABOUT` also names a `SEAT`.
ASK_TRUST, ASK_SUSPECT, ASK_ABOUT = "ask_trust", "ask_suspect", "ask_about"
ASK_CHARACTER, ASK_VOTE, ASK_TEAM = "ask_character", "ask_vote", "ask_team"
ANSWERS = {
    ASK_TRUST: (TRUST,),
    ASK_SUSPECT: (SUSPECT,),
    ASK_ABOUT: (TRUST, SUSPECT, UNSURE),
    ASK_CHARACTER: (CHARACTER, TRUST),
    ASK_VOTE: (EXPLAIN,),
    ASK_TEAM: (TEAM, WOULD_TAKE),
}
QUESTIONS = tuple(ANSWERS)
IN_ANSWER = "answer"  # a last word, on any of those answers
# A number that is not one of the topic's seats is a word, such as `quest_2`, since picks have no order.
# An `EVENT` counts the table's events from 0. With any topic but `TAKE_BACK` it is the speaker's reason.
QUEST, SEAT, EVENT = "quest", "seat", "event"
_NUMBERED = re.compile(rf"({QUEST}|{SEAT}|{EVENT})_([0-9]{{1,4}})")
_ANSWERING = {topic for topics in ANSWERS.values() for topic in topics}
_SPOKEN = (CLAIMED.key, SAID.key)
_TAKES = {CARD: {QUEST, EVENT}, ASK_ABOUT: {SEAT, EVENT}}


def numbered(kind: str, number: int) -> str:
    return f"{kind}_{number}"


def renumbered(move: Move, places: Sequence[int]) -> Move:
    """Give the move for a game in which the table's events have these numbers instead."""
    found = (_NUMBERED.fullmatch(str(pick)) for pick in move.picks)
    new = {each[0]: numbered(EVENT, places[int(each[2])]) for each in found if each and each[1] == EVENT}
    return move._replace(picks=tuple(new.get(str(pick), pick) for pick in move.picks))


def is_statement(event: Event) -> bool:
    return event.kind in _SPOKEN


def statements(events: Iterable[Event]) -> list[Event]:
    return list(filter(is_statement, events))


def public_places(events: Sequence[Event]) -> list[int]:
    """Give the place in `events` of each number that an `EVENT` can have."""
    return [at for at, event in enumerate(events) if event.audience == TABLE]


def standing(events: Sequence[Event]) -> list[int]:
    """Give the places of the statements that have not been taken back, nor has their reason."""
    said = [at for at, event in enumerate(events) if event.kind in _SPOKEN]
    if undone := [events[at].refers or 0 for at in said if events[at].words[0] == TAKE_BACK]:
        places = public_places(events)
        gone = {places[number] for number in undone}
        for at in said:
            if (reason := events[at].refers) is not None and places[reason] in gone:
                gone.add(at)
        return [at for at in said if at not in gone]
    return said


def with_answers(events: Sequence[Event]) -> dict[int, int | None]:
    """Give the place of each question, with that of its answer. A seat answers in the order of asking."""
    found: dict[int, int | None] = {}
    for at in standing(events):
        said = events[at]
        if said.words[0] in ANSWERS:
            found[at] = None
        elif IN_ANSWER in said.words:
            for asked, answer in found.items():
                question = events[asked]
                to_speaker = (question.seats, question.quest) == ((said.actor,), said.quest)
                if answer is None and to_speaker and said.words[0] in ANSWERS[question.words[0]]:
                    found[asked] = at
                    break
    return found


def statement(state: View | State, move: Move) -> Event:
    """The event of a `claim` or a `say`. Only public facts decide whether it may be made."""
    seats = tuple(sorted(pick for pick in move.picks if isinstance(pick, int)))
    words = tuple(pick for pick in move.picks if isinstance(pick, str))
    table = range(state.setup.players)
    seated = move.seat in table and all(seat in table for seat in seats) and len(set(seats)) == len(seats)
    if move.kind == CLAIM or (words and words[0] in SIDES):
        of_self = move.kind == CLAIM and seats == (move.seat,)
        if not seated or of_self or len(seats) != 1 or len(words) != 1 or words[0] not in SIDES:
            raise IllegalMove("bad_claim")
        return Event(CLAIMED.key, TABLE, state.quest, move.seat, seats, words)
    found = [number for word in words if (number := _NUMBERED.fullmatch(word))]
    numbers = {number[1]: int(number[2]) for number in found}
    words = tuple(word for word in words if not _NUMBERED.fullmatch(word)) or ("",)
    about, refers = numbers.get(QUEST, numbers.get(SEAT)), numbers.get(EVENT)
    said = Event(SAID.key, TABLE, state.quest, move.seat, seats, words, about=about, refers=refers)
    if seated and not is_timely(words[0], state, move.seat):
        raise IllegalMove("nothing_to_say")
    numbers_fit = len(numbers) == len(found) and numbers.keys() <= _TAKES.get(words[0], {EVENT})
    if not (seated and numbers_fit and _fits(said, state)):
        raise IllegalMove("bad_statement", text=" ".join(map(str, move.picks))[:ECHO])
    return said


def _fits(said: Event, state: View | State) -> bool:
    (topic, *rest), seats, speaker = said.words, said.seats, said.actor or 0
    if topic in _ANSWERING and rest[-1:] == [IN_ANSWER]:
        rest.pop()
    if said.refers is not None and said.refers >= len(public_places(state.events)):
        return False
    if topic in (CHARACTER, CARD):
        ridden = said.about is None or said.about in quests_ridden(state.events, speaker)
        return not seats and len(rest) == 1 and rest[0] in words_for(topic, state) and ridden
    if rest:
        return False
    if topic in FOR_TEAM:
        return 0 < len(seats) <= team_size(state)
    if topic == TAKE_BACK:
        return not seats and said.refers in may_take_back(state.events, speaker)
    if topic == ASK_ABOUT and said.about not in range(state.setup.players):
        return False
    if topic in (DEFEND, *QUESTIONS):
        return len(seats) == 1 and seats != (speaker,)
    return len(seats) == {TRUST: 1, SUSPECT: 1, UNSURE: 1, EXPLAIN: 0}.get(topic)


def may_take_back(events: Sequence[Event], seat: int) -> list[int]:
    """Give the `EVENT` numbers of what a seat has said at the open prompt.

    A claim that has drawn out a rival's stays, or it would be a free way to find a character.
    """
    public = [event for event in events if event.audience == TABLE]
    first = len(public) - len(since_prompt(public))
    contested = {said.refers for said in statements(public[first:]) if said.words[0] == CHARACTER}
    return [at for at in standing(public) if at >= first and public[at].actor == seat and at not in contested]


def words_for(topic: str, game: View | State) -> list[str]:
    book = rulebook(game.setup)
    return list(book.characters if topic == CHARACTER else book.cards)


def team_size(game: View | State) -> int:
    return game.team_sizes[game.quest - 1]


def is_decided(game: View | State) -> bool:
    return max(map(game.results.count, ("success", "fail"))) >= 3


def is_timely(topic: str, game: View | State, seat: int) -> bool:
    """Whether the game has what the topic is about: a quest of the speaker's, a vote, or a team to pick."""
    if topic == CARD:
        return bool(quests_ridden(game.events, seat))
    if topic in (ASK_VOTE, EXPLAIN):
        return any(played.ayes is not None for played in rounds(game.events))
    if topic in (ASK_TEAM, *FOR_TEAM):
        return not is_decided(game) and len(game.results) < game.quest
    return True


def quests_ridden(events: Iterable[Event], seat: int) -> list[int]:
    """Those with a result."""
    return [played.quest for played in rounds(events) if played.result and seat in played.team]


def quest_of_card(events: Sequence[Event], at: int) -> int:
    """Give the quest that the claim of a card at this place is about."""
    return events[at].about or quests_ridden(events[:at], events[at].actor or 0)[-1]


def is_of_a_check(events: Sequence[Event], at: int) -> bool:
    """Whether the statement at this place claims the side of somebody whom its speaker has checked."""
    said = events[at]
    checks = filter(CHECKED.matches, events[:at]) if CLAIMED.matches(said) else ()
    return any((check.actor, check.seats) == (said.actor, said.seats) for check in checks)


def contradicted(events: Sequence[Event], at: int) -> int | None:
    """Find the speaker's last word on their character, a card or a check, if this statement differs."""

    def subject(place: int) -> object:
        said = events[place]
        if said.words[0] in (CHARACTER, CARD):
            return said.words[0], said.words[0] == CARD and quest_of_card(events, place)
        # Sides can change, so a later check may show the other one.
        checks = sum(map(CHECKED.matches, events[:place])) if CLAIMED.matches(said) else 0
        return (said.seats, checks) if is_of_a_check(events, place) else None

    def claim(place: int) -> str:
        return events[place].words[SAID.matches(events[place])]

    if events[at].words[0] not in (CHARACTER, CARD, *SIDES) or (about := subject(at)) is None:
        return None
    own = (place for place in reversed(standing(events[:at])) if events[place].actor == events[at].actor)
    last = next((place for place in own if subject(place) == about), None)
    return last if last is not None and claim(last) != claim(at) else None


def turns_to_speak(game: View | State) -> list[int]:
    """Give the seats in the order in which computers may speak: the Leader, then whoever has said least."""
    said, players = Counter(event.actor for event in game.events if event.kind in _SPOKEN), game.setup.players
    return sorted(
        range(players), key=lambda seat: (seat != game.leader, said[seat], (seat - game.leader) % players)
    )


def unheard(events: Sequence[Event]) -> set[int]:
    """Give the places of the statements that were taken back, and of those that took them back."""
    return {at for at, event in enumerate(events) if is_statement(event)}.difference(standing(events))


def waiting_questions(game: View | State) -> list[Event]:
    """Give the questions that can still be answered."""
    asked = (game.events[at] for at, answer in with_answers(game.events).items() if answer is None)
    return [
        each for each in asked if each.quest == game.quest and is_timely(each.words[0], game, each.seats[0])
    ]
