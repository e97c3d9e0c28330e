"""When a computer speaks: first what it owes the table, and then what it has to add."""

from collections.abc import Iterator

from bot.computer.acting import opinions, remarks, teams
from bot.computer.acting.mind import Mind
from bot.computer.acting.remarks import Remark
from bot.computer.reading import reasons
from bot.computer.reading.belief import Belief
from bot.engine import talk
from bot.engine.history import unclaimed
from bot.engine.rules.loyalty import SAW_LOYALTY
from bot.engine.rules.proposals import PROPOSE, PROPOSED, VOTE

_MOST_A_PROMPT = 3  # by one computer, apart from answers
_CHANGE_OF_MIND = 1.6  # how many times a team's chance must have risen or fallen
_SLANDERS = {True: 0.1, False: 0.35}  # Evil's chance to call somebody Evil after a check: a partner, or not


def next_remark(mind: Mind) -> Remark | None:
    return next(filter(None, _remarks(mind)), None)


def _remarks(mind: Mind) -> Iterator[Remark | None]:
    """The most pressing first."""
    yield answer(mind)
    own = [said for said in mind.said_lately.values() if said.actor == mind.seat]
    unasked = sum(talk.IN_ANSWER not in said.words for said in own)
    # Good keeps quiet before the dagger, and so must everybody.
    if talk.is_decided(mind.view) or unasked >= _MOST_A_PROMPT:
        return
    yield _after_a_check(mind)
    yield opinions.contest(mind)
    yield _change_of_mind(mind)
    yield _contradiction(mind)
    yield _defence(mind)
    if not own:
        yield _offer(mind)


def answer(mind: Mind) -> Remark | None:
    if any(said.words[0] in talk.ANSWERS and said.seats == (mind.seat,) for said in mind.said.values()):
        for question in talk.waiting_questions(mind.view):
            if question.seats == (mind.seat,):
                return _answer_to(mind, question.words[0], question.about or 0).in_answer()
    return None


def _answer_to(mind: Mind, topic: str, about: int) -> Remark:
    match topic:
        case talk.ASK_TRUST | talk.ASK_SUSPECT:
            return opinions.extreme(mind, evil=topic == talk.ASK_SUSPECT)
        case talk.ASK_ABOUT:
            return opinions.about(mind, about)
        case talk.ASK_CHARACTER:
            claimed = opinions.claims(mind).get(mind.seat)
            return Remark((talk.CHARACTER, claimed) if claimed else (talk.TRUST, mind.seat))
        case talk.ASK_TEAM:
            team, owed = mind.view.team, mind.promises.on(mind.view.team)
            backs = bool(owed and owed[0]) and len(team) == talk.team_size(mind.view)
            return remarks.on_a_team(mind, team if backs else teams.wish(mind, aloud=True), True)
    return Remark((talk.EXPLAIN,), lambda: _reason_for_vote(mind))


def _reason_for_vote(mind: Mind) -> int | None:
    at = mind.belief.evidence.last_vote
    then = mind.belief.until(at)
    in_favour = mind.seat in mind.events[at].seats
    return remarks.for_a_team(mind, then, then.rounds[-1].team, in_favour)()


def _after_a_check(mind: Mind) -> Remark | None:
    """Good tells what it saw. Evil vouches for its own side, and at times accuses a Good player."""
    sights = {event.seats: event.words[0] for event in mind.belief.secrets if SAW_LOYALTY.matches(event)}
    for check in unclaimed(mind.events) if sights else ():
        if check.actor == mind.seat and (seen := sights.get(check.seats)):
            if mind.evil:
                partner = seen == "evil" or check.seats[0] in mind.allies
                seen = "evil" if mind.chance(_SLANDERS[partner]) else "good"
            return Remark((seen, *check.seats))
    return None


def _change_of_mind(mind: Mind) -> Remark | None:
    """It is by what it shows, on either side. If only Good kept its word, a broken word would prove Evil."""
    view = mind.view
    spoke = any(said.actor == mind.seat for said in mind.said.values())
    if not (spoke or mind.seat == view.leader) or view.legal is None:
        return None
    if VOTE.matches(view.question) and (owed := mind.promises.on(view.team)):
        return _change_of_vote(mind, owed[0], owed[1] + 1)
    if PROPOSE.matches(view.question) and (wish := mind.promises.wish):
        since = mind.promises.teams[wish][1] + 1
        if teams.change(mind, wish, since) < 1 / _CHANGE_OF_MIND:
            return remarks.on_a_team(mind, wish, False, since)
    return None


def _change_of_vote(mind: Mind, in_favour: bool, since: int) -> Remark | None:
    team = mind.view.team
    if mind.last_proposal:
        proposed = max(at for at, event in enumerate(mind.events) if PROPOSED.matches(event))
        return None if in_favour else Remark((talk.TEAM, *team), proposed)
    if since >= mind.prompt_began - 1 and not any(at >= since for at in mind.said_lately):
        return None  # nothing is new
    change = teams.change(mind, team, since) ** (-1 if in_favour else 1)
    if change < _CHANGE_OF_MIND:
        return None
    approves = teams.ballot(mind).odds(mind.weights)[1] * teams.unshaken(mind) > 0.5
    return None if approves == in_favour else remarks.on_a_team(mind, team, not in_favour, since)


def _contradiction(mind: Mind) -> Remark | None:
    """Point out that somebody's words disagree, unless another has. Evil leaves its partners alone."""
    for at, said in mind.said_lately.items():
        speaker = said.actor or 0
        if speaker != mind.seat and talk.contradicted(mind.events, at) is not None:
            told = any(
                later.refers == at and later.seats == (speaker,) for later in mind.said_lately.values()
            )
            if not (told or (mind.evil and speaker in mind.allies)):
                return Remark((talk.SUSPECT, speaker), at)
    return None


def _defence(mind: Mind) -> Remark | None:
    """Answer whoever accuses it, once in a quest."""
    accusers, answered = [], set()
    for said in (said for said in mind.said.values() if said.quest == mind.view.quest):
        if said.seats == (mind.seat,) and talk.SIDE_MEANT.get(said.words[0]) == "evil":
            accusers.append(said.actor or 0)
        elif said.actor == mind.seat and said.words[0] == talk.DEFEND:
            answered.add(said.seats[0])

    def looks_good(belief: Belief) -> float:
        return 1 - float(belief.suspicion(belief.public)[mind.seat])

    accuser = next((seat for seat in reversed(accusers) if seat not in answered), None)
    if accuser is None:
        return None
    return Remark(
        (talk.DEFEND, accuser), lambda: reasons.strongest(mind.belief, looks_good, (mind.seat,), good=True)
    )


def _offer(mind: Mind) -> Remark | None:
    """Speak unasked, while the table has said little. Whether it does depends on nothing secret."""
    view, voting = mind.view, VOTE.matches(mind.view.question)
    if not (voting or PROPOSE.matches(view.question)) or (mind.last_proposal and voting):
        return None
    if mind.seat == view.leader:
        return remarks.on_a_team(mind, view.team, True)._replace(for_its_reason=True) if voting else None
    heard = [said for said in mind.said_lately.values() if said.actor != view.leader]
    # There is more to say of a team or a result than of a rejection, and a large table has more to say.
    room = 1 + (voting or not view.rejections) + (view.setup.players > 8) - len(heard)
    keen, names_a_team = mind.chance(0.6), mind.chance(0.5)
    if room <= 0 or not keen or not (voting or mind.belief.rounds):
        return None
    if mind.evil_needs_one and (claim := opinions.come_out(mind)):
        return claim
    if voting:
        told = mind.promises.teams.get(view.team, (False, -1))[1] >= mind.prompt_began
        if told or view.answer is not None or view.legal is None:
            return None
        return remarks.on_a_team(mind, view.team, teams.approves(mind, aloud=True))
    if names_a_team and not mind.promises.wish:
        return remarks.on_a_team(mind, teams.wish(mind, aloud=True), True)
    return opinions.news(mind)
