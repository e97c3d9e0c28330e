"""Turns clauses into `say` moves that are legal at that moment."""

from collections.abc import Iterator

from bot.engine import talk
from bot.engine.history import rounds
from bot.engine.kinds import SAY
from bot.engine.state import Move, Pick
from bot.engine.view import View
from bot.ui.play.hearing.clauses import Clause, clauses
from bot.ui.play.hearing.language import LANGUAGES, Language, language
from bot.ui.play.hearing.line import MOST_TYPED, Line
from bot.ui.play.hearing.people import People
from bot.ui.play.hearing.sentences import sentences
from bot.ui.play.hearing.words import TERM

MOST_HEARD = 6

Picks = tuple[Pick, ...]

_HEDGED = {"good": talk.TRUST, "evil": talk.SUSPECT}
_PAIRS = (("good", "evil"), (talk.TRUST, talk.SUSPECT), (talk.TEAM, talk.AGAINST), ("approve", "reject"))
_OPPOSITE = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])} | {"failed": "passed"}
_CARDS = {"passed": "success", "failed": "fail"}


def hear(line: Line) -> list[Move]:
    if len(line.text) > MOST_TYPED or line.view.outcome:
        return []
    for code in filter(LANGUAGES.__contains__, line.languages):
        said = dict.fromkeys(_said(line, language(code)))
        if timely := [picks for picks in said if talk.is_timely(str(picks[0]), line.view, line.speaker)]:
            return [Move(line.speaker, SAY, picks) for picks in timely[:MOST_HEARD]]
    return []


def _said(line: Line, language: Language) -> Iterator[Picks]:
    earlier: list[str] = []
    people = People(line, language, earlier)
    for sentence in sentences(line, language):
        last = None
        for clause in clauses(sentence, language):
            if meant := _likewise(clause, last) if clause.topic == "likewise" else clause:
                yield from _picks(meant, line, language, people)
                last = meant
        earlier.append(sentence.text)


def _likewise(clause: Clause, last: Clause | None) -> Clause | None:
    """Give "and so is Ann" or "but not Ann" the topic of the clause just before it."""
    if last is None or last.negated or not last.part("who") or last.topic not in _OPPOSITE:
        return None
    between = clause.before[last.found.end() :].split()
    return clause._replace(topic=last.topic, hedged=last.hedged) if len(between) <= 2 else None


def _picks(clause: Clause, line: Line, language: Language, people: People) -> Iterator[Picks]:
    topic = _OPPOSITE.get(clause.topic) if clause.negated else clause.topic
    seats: list[int | None] = people.named(clause) if clause.part("who") else [line.speaker]
    if language.has("or", clause.part("who")) and not clause.negated and topic != "one_of":
        return
    if topic in talk.SIDE_MEANT:
        if clause.negated and (language.has("together", clause.found[0]) or _term(clause)):
            return  # Neither "they aren't both evil" nor ruling out one character clears anybody.
        topic = _HEDGED.get(topic, topic) if clause.hedged else topic
        yield from ((topic, seat) for seat in seats if seat is not None)
    elif topic == "culprit" and not people.is_about_a_character(clause):
        yield from ((talk.SUSPECT, seat) for seat in seats if seat is not None and seat != line.speaker)
    elif topic in talk.QUESTIONS:
        yield from _question(clause, line, people)
    elif topic == talk.CHARACTER:
        if (key := _term(clause)) in talk.words_for(topic, line.view):
            yield topic, key
    elif topic in (talk.CARD, *_CARDS):
        yield from _card(_CARDS.get(topic) or _term(clause), clause, line, language)
    elif topic in ("approve", "reject"):
        yield from _team(talk.TEAM if topic == "approve" else talk.AGAINST, _proposed(line.view), line.view)
    elif topic == "replace":
        yield from _left_out(seats)
        yield from _team(talk.TEAM, people.named(clause, "other"), line.view)
    elif topic == talk.AGAINST and not language.has("together", clause.found[0] + clause.after):
        yield from _left_out(seats)
    elif topic in (talk.TEAM, talk.AGAINST, "one_of"):
        yield from _team(talk.TEAM if topic == talk.TEAM else talk.AGAINST, seats, line.view)


def _term(clause: Clause) -> str:
    return next((word[1:] for word in clause.found[0].split() if word[0] == TERM), "")


def _left_out(seats: list[int | None]) -> Iterator[Picks]:
    """One statement for all would only be against a team that has them all."""
    return ((talk.AGAINST, seat) for seat in seats if seat is not None)


def _team(topic: str, seats: list[int | None], view: View) -> Iterator[Picks]:
    known = sorted(seat for seat in seats if seat is not None)
    if 0 < len(known) == len(seats) <= talk.team_size(view):
        yield topic, *known


def _proposed(view: View) -> list[int | None]:
    last = rounds(view.events)[-1:]
    is_open = last and last[0].result is None and (last[0].ayes is None or last[0].approved)
    return list(view.team) if is_open else []


def _card(card: str, clause: Clause, line: Line, language: Language) -> Iterator[Picks]:
    if card not in talk.words_for(talk.CARD, line.view):
        return
    pause = language.context["pause"]
    around = (
        pause.split(clause.before.removesuffix(", "))[-1] + clause.found[0] + pause.split(clause.after)[0]
    )
    named = [word for quest in language.context["quest"].findall(around) for word in quest.split()]
    quests = [language.numbers[word] for word in named if word in language.numbers]
    if not named:
        yield talk.CARD, card
    ridden = talk.quests_ridden(line.view.events, line.speaker)
    yield from ((talk.CARD, card, talk.numbered(talk.QUEST, quest)) for quest in quests if quest in ridden)


def _question(clause: Clause, line: Line, people: People) -> Iterator[Picks]:
    subjects = people.named(clause)
    free = [seat for seat in line.computers if seat != line.speaker and seat not in subjects]
    asked = (people.addressed(clause) or free or [None])[0]
    if asked is None or asked == line.speaker:
        return
    if clause.topic != talk.ASK_ABOUT:
        yield clause.topic, asked
    for seat in subjects:
        if seat is not None and clause.topic == talk.ASK_ABOUT:
            yield clause.topic, asked, talk.numbered(talk.SEAT, seat)
