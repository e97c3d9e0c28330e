"""What a view says about each possible Evil set, apart from how people have behaved."""

from collections.abc import Iterator

import numpy as np

from bot.computer.conduct import FAILS, FLIPS, Flags, Floats, is_plain
from bot.engine import Event, View
from bot.engine.history import Round
from bot.engine.registry import rulebook

_GOOD_CARDS = ("rogue_success", "good_message")
_DAGGER_MOVES = ("recruit", "aim", "assassinate")


def fits_the_cards(rounds: tuple[Round, ...], sets: Flags) -> Flags:
    fits = np.ones(len(sets), dtype=bool)
    for played in rounds:
        if played.cards:
            evil = sets[:, played.counted].sum(axis=1)
            fits &= evil + played.turned >= sum(card in FAILS for card in played.cards)
            fits &= len(played.counted) - evil >= sum(card in _GOOD_CARDS for card in played.cards)
    return fits


def odd_cards(played: Round, sets: Flags) -> Floats:
    """A rough likelihood for a quest that the fitted weights know nothing of."""
    if not played.cards or is_plain(played):
        return np.ones(len(sets))
    spare = sets[:, played.counted].sum(axis=1) - sum(card in FAILS for card in played.cards)
    flips = sum(card in FLIPS for card in played.cards)
    if flips == 2 or (flips and played.result == "fail"):
        return np.where(spare > 0, 1.0, 0.15)
    return np.where(spare < 0, 0.6, 0.35 ** np.maximum(spare, 0))


def from_the_deal(view: View, sets: Flags) -> Floats:
    """For the sets as they were dealt."""
    odds = np.ones(len(sets))
    if view.seat is None or view.character is None:
        return odds
    book = rulebook(view.setup)
    evil = book.characters[view.character].side == "evil"
    odds *= sets[:, view.seat] == evil
    for event in view.events:
        if not event.kind.startswith("sees_"):
            continue
        inside, count = sets[:, event.seats].sum(axis=1), len(event.seats)
        match event.kind.removeprefix("sees_"):
            case "evil" | "dagger" | "evil_lancelot" | "character":
                odds *= inside == count
            case "lover" | "junior":
                odds *= inside == 0
            case "lancelot":
                odds *= inside == (not evil)
            case "merlin" if book.secret_cast:
                odds *= (count - inside <= 1) & (sets.sum(axis=1) - inside <= 1)
            case "merlin":
                odds *= count - inside == view.setup.has("untrustworthy_servant")
            case "percival" | "guinevere" if count == 2:
                odds *= inside == 1
            case "percival" if not book.secret_cast:
                odds *= inside == 0
    return odds


def sightings(view: View, sets: Flags, *, private: bool) -> Iterator[tuple[Event, Floats | Flags]]:
    """Each thing shown during play, with its likelihood for the sets as they were then."""
    turned = set()
    for event in view.events:
        if event.audience == view.seat and not private:
            continue
        match event.kind:
            case "excalibur_used":
                turned.add((event.quest, event.seats[0], event.actor))
            case "revealer_shown" | "betrayed":
                yield event, sets[:, event.actor or 0]
            case "redeemed" | "not_redeemed":
                exact = sets[:, event.seats].all(axis=1)
                yield event, ~sets[:, event.actor or 0] & (exact == (event.kind == "redeemed"))
            case "recruited":
                yield event, ~sets[:, event.seats[0]]
                return  # from here on the dagger is with somebody who was dealt as Good
            case "asked" if event.words[0] in _DAGGER_MOVES:
                yield event, sets[:, event.seats[0]]
            case "saw_loyalty" | "saw_loyalty_covertly":
                yield event, _loyalty(view, sets[:, event.seats[0]], event.words[0])
            case "played_face_up":
                yield event, _card(sets[:, event.actor or 0], event.words[0], hiding=1.0)
            case "saw_card":
                by_others = {(quest, seat) for quest, seat, bearer in turned if bearer != view.seat}
                if (event.quest, event.seats[0]) not in by_others:
                    yield event, _card(sets[:, event.seats[0]], event.words[0], hiding=0.35)


def claims(view: View, sets: Flags) -> Iterator[tuple[Event, Floats]]:
    """A claim counts as far as its speaker is Good in a set. Only the last about each player counts."""
    checked = {(event.actor, event.seats) for event in view.events if event.kind == "checked"}
    latest = {(event.actor, event.seats): event for event in view.events if event.kind == "claimed"}
    for key, event in latest.items():
        speaker_evil, subject_evil = sets[:, event.actor or 0], sets[:, event.seats[0]]
        sure = 0.62 if key not in checked else 0.8 if view.setup.has("trickster", "troublemaker") else 0.96
        says_evil = np.where(
            speaker_evil, np.where(subject_evil, 0.2, 0.45), np.where(subject_evil, sure, 1 - sure)
        )
        yield event, says_evil if event.words == ("evil",) else 1 - says_evil


def _loyalty(view: View, evil: Flags, shown: str) -> Floats:
    setup = view.setup
    good_shows_evil = setup.has("troublemaker") / setup.seats_for("good")
    evil_shows_good = setup.has("trickster") / setup.seats_for("evil")
    shows_evil = np.where(evil, 1 - evil_shows_good, good_shows_evil)
    return shows_evil if shown == "evil" else 1 - shows_evil


def _card(evil: Flags, card: str, hiding: float) -> Floats:
    if card in FAILS:
        return evil * 1.0
    return np.where(evil, 0.0 if card in _GOOD_CARDS else 1.0 if card in FLIPS else hiding, 1.0)
