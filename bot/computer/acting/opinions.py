"""Choosing what to say of players and of one's own character, by looking one statement ahead."""

from math import log

import numpy as np

from bot.computer.acting import policy, remarks
from bot.computer.acting.mind import Mind, Picks
from bot.computer.acting.remarks import Remark
from bot.computer.arrays import score
from bot.computer.reading.belief import Belief
from bot.engine import Move, talk
from bot.engine.kinds import SAY
from bot.engine.registry import rulebook

_NOTABLE = 0.07  # how far a suspicion is from the usual one, to be worth a word
_CANDIDATES = 3
# What the table's finding the truth is worth beside the target's safety, by Evil's lead in quests.
_NEED = {-2: 0.1, -1: 0.2, 0: 0.3, 1: 0.5, 2: 0.7}
_BEYOND_SAVING = 0.8  # a partner who looks so Evil is no longer spared
_EVIL_BLUFFS, _EVIL_CONTESTS = 0.08, 0.15  # for each Evil player, at a prompt that calls for it


def leanings(mind: Mind) -> dict[int, float]:
    """Give how much more than the usual it shows that it suspects each other seat."""
    suspicion, setup = mind.belief.suspicion(mind.shown(mind.belief)).tolist(), mind.view.setup
    usual = setup.seats_for("evil") / (setup.players - 1)
    found = {seat: chance - usual for seat, chance in enumerate(suspicion) if seat != mind.seat}
    for partner in mind.allies if mind.evil else ():
        if partner in found and suspicion[partner] < _BEYOND_SAVING:
            found[partner] = min(found[partner], 0)
    return found


def own_word(mind: Mind, seat: int) -> tuple[int, bool] | None:
    """Give the place of its last word on a seat's side, and whether that was Evil."""
    for at, said in reversed(mind.said.items()):
        if (said.actor, said.seats) == (mind.seat, (seat,)) and said.words[0] in talk.SIDE_MEANT:
            return at, talk.SIDE_MEANT[said.words[0]] == "evil"
    return None


def of(mind: Mind, seat: int, evil: bool) -> Remark:
    """State a side. If it has said the other, the reason is what has come since."""
    earlier = own_word(mind, seat)
    since = earlier[0] + 1 if earlier and earlier[1] != evil else None
    return remarks.on_a_player(mind, seat, not evil, since)


def news(mind: Mind) -> Remark | None:
    """Give an opinion that neither it nor, in this quest, anybody else has given."""
    quest, leaning = mind.view.quest, leanings(mind)
    known = {
        (said.seats[0], talk.SIDE_MEANT[said.words[0]] == "evil")
        for said in mind.said.values()
        if said.words[0] in talk.SIDE_MEANT and (said.quest == quest or said.actor == mind.seat)
    }
    wanted = mind.promises.wish or ()
    seats = [
        seat
        for seat, lean in leaning.items()
        if abs(lean) > _NOTABLE and (seat, lean > 0) not in known and not (lean > 0 and seat in wanted)
    ]
    if not seats:
        return None
    drawn = mind.rng.choices(seats, [leaning[seat] ** 2 for seat in seats], k=_CANDIDATES)
    said = [of(mind, seat, leaning[seat] > 0) for seat in dict.fromkeys(drawn)]
    if mind.role in (policy.PLAIN, policy.EVIL):
        return said[0]
    return max(said, key=lambda remark: gain(mind, remark.picks))


def gain(mind: Mind, picks: Picks) -> float:
    """Reckon what a statement does for Good: the table comes nearer the truth, and so does the dagger."""
    results, truth = mind.view.results, mind.belief.odds
    need = _NEED[results.count("fail") - results.count("success")] * (1.5 if mind.evil_needs_one else 1)

    def worth(belief: Belief) -> float:
        return need * float(truth @ score(belief.public)) + log(1.05 - belief.exposure())

    said = talk.statement(mind.view, Move(mind.seat, SAY, picks))
    return worth(mind.belief_after(said)) - worth(mind.belief)


def claims(mind: Mind) -> dict[int, str]:
    """Give the character that each seat last claimed."""
    return {said.actor or 0: said.words[1] for said in mind.said.values() if said.words[0] == talk.CHARACTER}


def contest(mind: Mind) -> Remark | None:
    """Claim a character that another has claimed. Evil never does so against a partner, or beside one."""
    claimed, cast = claims(mind), mind.belief.deals.cast
    if not claimed or mind.seat in claimed or (mind.evil and claimed.keys() & mind.allies):
        return None
    # Both sides contest at once or never, or a late claim would be a sure one.
    for at, said in mind.said_lately.items():
        if said.words[0] != talk.CHARACTER or said.words[1] == cast.target:
            continue
        character = rulebook(mind.view.setup).characters[said.words[1]]
        if character.side == "evil" or character.fills_seats:
            continue
        if mind.evil:
            contests = mind.chance(_EVIL_CONTESTS)
        else:
            contests = character.key == mind.view.character and mind.suspicion[said.actor or 0] > 0.4
        if contests:
            return Remark((talk.CHARACTER, character.key), at)
    return None


def come_out(mind: Mind) -> Remark | None:
    """Claim to be the target's follower, to be believed. Evil does so at the same moments."""
    cast, claimed = mind.belief.deals.cast, claims(mind)
    key = next((key for key, seen in cast.seen.items() if cast.target in seen), None)
    if key is None or mind.seat in claimed or key in claimed.values():
        return None
    picks = (talk.CHARACTER, key)
    if mind.evil:
        wants = not claimed.keys() & mind.allies and mind.chance(_EVIL_BLUFFS)
    else:
        wants = mind.view.character == key and gain(mind, picks) > 0
    return Remark(picks) if wants else None


def extreme(mind: Mind, evil: bool) -> Remark:
    """Name whom it suspects or trusts most. Between equals it keeps to what it has said, and asked for."""
    wanted = {seat for team, (wants, _) in mind.promises.teams.items() if wants for seat in team}

    def order(item: tuple[int, float]) -> tuple[float, int]:
        seat, lean = item
        word = own_word(mind, seat)
        lean += (0.1 * (2 * word[1] - 1) if word else 0) - 0.15 * (seat in wanted)
        return float(np.round(lean if evil else -lean, 3)), (seat - mind.seat) % mind.view.setup.players

    return of(mind, max(leanings(mind).items(), key=order)[0], evil)


def about(mind: Mind, seat: int) -> Remark:
    if seat == mind.seat:
        return Remark((talk.TRUST, seat))
    lean, earlier = leanings(mind)[seat], own_word(mind, seat)
    if abs(lean) > _NOTABLE:
        return of(mind, seat, lean > 0)
    return of(mind, seat, earlier[1]) if earlier else Remark((talk.UNSURE, seat))
