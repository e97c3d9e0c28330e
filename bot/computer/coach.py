"""The coach. It goes by a seat's view, and by deals that fit it, so it cannot judge by hindsight."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from bot.computer import judge, playouts
from bot.computer.acting import chances, player, policy
from bot.computer.acting.mind import Mind, Picks
from bot.computer.reading import reasons
from bot.computer.reading.belief import Belief
from bot.computer.reading.deduction import certain_side
from bot.engine import Move, View, view
from bot.engine.judgement import Judgement
from bot.engine.moments import Moment

_MOST_NAMED = 3
# A fitted chance misses what one vote shows the dagger, and playouts do not. They must fit in two seconds.
_DEALS = {5: 7, 6: 5, 7: 3}  # by head count
_ROUNDS = ((6, 1), (2, 2))  # how many moves are tried, and in how many times those deals
_PROMPTS_AHEAD = 5
_GUESS_COUNTS = 4  # the fitted loss counts as so many deals
_NOTABLY = 0.05  # the least difference between two teams' chances that is a reason


def hint(view: View) -> Judgement:
    """Say what an expert would do at the open prompt."""
    return _explained(view, _judged(view, None))


def review(decisions: Sequence[tuple[Moment, Move]]) -> dict[int, Judgement]:
    """Give, by their places in the list, the clear mistakes that cost most, and then the best move."""
    views, judged = {}, {}
    for at, (moment, move) in enumerate(decisions):
        views[at] = view(moment.state, move.seat)
        judged[at] = _judged(views[at], tuple(sorted(move.picks, key=str)))
    setup = decisions[0][0].state.setup if decisions else None
    if setup and setup.players in _DEALS and judge.is_plain(setup):
        judged |= _played_out(decisions, judged, _DEALS[setup.players])
    mistakes = sorted((at for at in judged if judged[at].is_mistake), key=lambda at: -judged[at].loss)
    sound = [at for at, each in judged.items() if each.made == each.best and each.gain > 0]
    best = sorted(sound, key=lambda at: -judged[at].gain)[: max(1, 2 - len(mistakes))]
    return {at: _explained(views[at], judged[at]) for at in (*mistakes[:_MOST_NAMED], *best)}


def _played_out(
    decisions: Sequence[tuple[Moment, Move]], judged: dict[int, Judgement], deals: int
) -> dict[int, Judgement]:
    """Try doubtful proposals and votes in a few deals, and the worst of them in more."""
    found = {
        at: each
        for at, each in judged.items()
        if each.move in (policy.PROPOSE, policy.VOTE) and each.best != each.made
    }
    lost = {at: [each.loss] * _GUESS_COUNTS for at, each in found.items()}
    for moves, share in _ROUNDS:
        for at in sorted(found, key=lambda at: -found[at].loss)[:moves]:
            seeds = range(len(lost[at]), len(lost[at]) + share * deals)
            lost[at] += playouts.losses(*decisions[at], found[at].best, seeds, _PROMPTS_AHEAD)
            found[at] = found[at]._replace(loss=fmean(lost[at]))
    return found


def _judged(view: View, made: Picks | None) -> Judgement:
    assert view.question
    options = chances.ranked(view)
    plain = Judgement(
        view.question.move, view.quest, view.rejections + 1, view.team, (), 0, "close", made=made
    )
    if not options:
        best = player.move(Mind(view, Random(0))).picks if made is None else ()
        return plain._replace(best=best, chance=chances.chance_to_win(view) if made is None else 0)
    # The likeliest, and not the highest of many rough chances, which would be whichever errs most.
    expert = max(options, key=lambda option: option.odds)
    own = next((option for option in options if option.picks == made), expert)
    others = [option.chance for option in options if option is not own]
    loss, gain = expert.chance - own.chance, own.chance - sum(others) / len(others)
    return plain._replace(best=expert.picks, chance=expert.chance, loss=loss, gain=gain)


def _explained(view: View, judged: Judgement) -> Judgement:
    mind = Mind(view, Random(0))
    suspects = sorted(enumerate(mind.suspicion.tolist()), key=lambda each: -each[1])
    usual = view.setup.seats_for("evil") / (view.setup.players - 1)
    judged = judged._replace(
        suspects=tuple(s for s in suspects if s[0] != mind.seat and s[1] > usual + 0.1)[:4]
    )
    if judged.move == policy.CARD and len(view.legal or ()) == 1:
        return judged._replace(why="only")
    if judged.move == policy.CARD and mind.evil:
        return _of_a_card(mind, judged)
    if judged.move in (policy.PROPOSE, policy.VOTE):
        return _of_a_team(mind, judged)
    if view.question and view.question.about == (mind.belief.deals.cast.target,):
        seat = int(judged.best[0])
        return judged._replace(
            why="likeliest", seats=(seat,), share=judged.chance, event=gave_away(mind.belief, seat)
        )
    return judged


def gave_away(belief: Belief, seat: int) -> int | None:
    """Find the act of a seat that most made it look like the dagger's target."""
    found = reasons.ratios(belief, lambda then: float(then.target_odds()[seat]))
    own = (
        (ratio, len(known.events) - 1) for ratio, known in found if reasons.is_act_of(known.events[-1], seat)
    )
    ratio, at = max(own, default=(0, None))
    return at if ratio > 0.1 else None


def _of_a_card(mind: Mind, judged: Judgement) -> Judgement:
    partners = tuple(seat for seat in mind.view.team if seat in mind.allies and seat != mind.seat)
    if judged.best == ("fail",) and len(partners) + 1 >= mind.needed:
        return judged._replace(why="decides")
    if judged.best == ("success",) and len(partners) >= mind.needed:
        return judged._replace(why="partner", seats=partners)
    early = len(set(mind.view.results)) == len(mind.view.results)  # neither side has two quests
    return judged._replace(why="cover") if judged.best == ("success",) and early else judged


def _of_a_team(mind: Mind, judged: Judgement) -> Judgement:
    """Compare the team that an expert would send with the one that it would not."""
    voting, odds = judged.move == policy.VOTE, mind.belief.odds
    team = mind.view.team if voting else tuple(map(int, judged.best))
    wanted, sound = judged.best != ("reject",), mind.soundness(team, odds)
    if voting and mind.last_proposal and not mind.evil:
        return judged._replace(why="fifth")
    if mind.evil:
        serves = (sound < 0.5) == wanted
        return judged._replace(why="wins" if serves else "blend", seats=team, share=sound)
    passed_over = (
        tuple(map(int, judged.made)) if not voting and judged.made and judged.made != judged.best else ()
    )
    shunned = passed_over or (() if wanted else team)
    if shunned and (other := mind.soundness(shunned, odds)) < (sound - _NOTABLY if passed_over else 0.5):
        worst = max(set(shunned) - set(team if passed_over else ()), key=lambda seat: mind.suspicion[seat])
        event = reasons.strongest(
            mind.belief, lambda then: float(then.suspicion(then.odds)[worst]), (worst,), good=False
        )
        if certain_side(mind.view, worst) == "evil":
            return judged._replace(why="known_evil", seats=(worst,), event=event)
        if mind.seat not in shunned and len(shunned) - mind.needed >= mind.view.setup.seats_for("good") - 1:
            return judged._replace(why="too_few")
        return judged._replace(why="risky", seats=(worst,), share=other, event=event)
    if mind.role == policy.TARGET and (sound < 0.5) == wanted:
        return judged._replace(why="hide")
    if not wanted:
        return judged
    others = tuple(seat for seat in team if seat != mind.seat)
    event = reasons.strongest(mind.belief, lambda then: mind.soundness(team, then.odds), others, good=True)
    return judged._replace(why="sound" if sound >= 0.5 else "safer", seats=others, share=sound, event=event)
