"""Twin games: two deals of one set-up, played with the same open moves and different secret ones.

They must look the same to each viewer until the rules tell that viewer something in which they differ.
What the rules tell, and to whom, is stated here and not read from their declarations, which could be wrong.
"""

from itertools import takewhile, zip_longest
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from bot.engine import Move, State, apply, start, view
from bot.engine.dealing import deal
from bot.engine.registry import rulebook
from bot.engine.state import TABLE
from bot.ui.past.record import record
from bot.ui.play import role
from tests.scenario import random_move
from tests.tables_for_tests import scene_of, story_of

SPECTATOR = None
# A rule may declare further moves secret or anonymous, but cannot make these open.
SECRET_MOVES = ("card", "show_loyalty", "betray")
ANONYMOUS_MOVES = ("redeem",)
# Whom a character may be shown at the deal, by character or by side. Other Evil ones see only Evil.
MAY_SEE = {
    "merlin": {"evil", "untrustworthy_servant", "good_lancelot"},
    "percival": {"merlin", "morgana"},
    "tristan": {"iseult"},
    "iseult": {"tristan"},
    "senior_messenger": {"junior_messenger"},
    "untrustworthy_servant": {"evil"},
    "good_lancelot": {"evil_lancelot"},
    "evil_lancelot": {"evil", "good_lancelot"},
    "guinevere": {"arthur", "evil_lancelot"},
    **dict.fromkeys(("servant", "cleric", "troublemaker", "junior_messenger", "arthur"), frozenset()),
    **dict.fromkeys(("good_sorcerer", "good_rogue", "evil_rogue"), frozenset()),
}


class Leak(AssertionError):
    pass


class Turn(NamedTuple):
    """What followed from the answers to one prompt."""

    move: str
    answers: dict
    before: State
    after: State
    events: tuple

    def announced(self, kind):
        return [event for event in self.events if (event.kind, event.audience) == (kind, TABLE)]

    def playing(self, character):
        return {seat for seat, key in enumerate(self.after.deal.characters) if key == character}


def disclosed(event, turn):
    """What this announcement may tell the table of the game's secrets. For nearly all, it is nothing."""
    match event.kind, turn.move:
        case "cards_shown", _ if len(event.words) > 1:
            return sorted(event.words)
        case "played_face_up", "card":
            face_up = {token.seat for token in turn.before.tokens if token.kind == "face_up"}
            return turn.answers[event.actor] if event.actor in face_up else None
        case "revealer_shown", _ if turn.after.results.count("fail") == 2:
            return turn.playing("revealer")
        case "asked", _ if event.words[0] in ("recruit", "aim", "assassinate"):
            return turn.after.dagger
        case "asked", _ if event.words[0] == "redeem":
            return "Arthur is in play"
        case "recruited" | "not_recruited", "recruit":
            return event.kind
        case "redeemed" | "not_redeemed", "redeem":
            return turn.answers, event.kind
        case "betrayed", "betray" if turn.answers[event.actor]:
            return event.actor, turn.after.deal.characters[event.actor]
    return None


def entitled(event, turn):
    """The seats that may be told this secret."""
    match event.kind:
        case "saw_card":
            return set(turn.answers) if turn.move in ("use_excalibur", "trap", "ambush") else set()
        case "saw_loyalty":
            return {check.actor for check in turn.announced("checked")}
        case "saw_loyalty_covertly":
            return turn.playing("cleric")
        case "changed_side":
            return {seat for seat, side in enumerate(turn.after.sides) if side != turn.before.sides[seat]}
        case "played":
            return {seat for seat, picks in turn.answers.items() if picks == event.words}
        case "no_news":
            return {event.audience}
    # Any other secret is for one seat: nobody else gets its kind, or its content under another kind.
    told = {
        other.audience
        for other in turn.events
        if other.audience != TABLE
        and (other.kind == event.kind or (other.seats, other.words) == (event.seats, event.words))
    }
    return told if len(told) == 1 else set()


def says_too_much(event, turn):
    """Whether a secret is about more than the rules show, even to the right seat."""
    checked = [check.seats for kind in ("checked", "checked_covertly") for check in turn.announced(kind)]
    match event.kind:
        case "saw_card":
            return event.seats not in turn.answers.values()
        case "saw_loyalty" | "saw_loyalty_covertly":
            return event.seats not in checked or event.words not in (("good",), ("evil",))
        case "sea_showed":
            good = turn.after.sides[event.seats[0]] == "good"
            return event.seats not in checked or (good and event.words != ("good",))
    return False


def check_deal(game):
    dealt = [rulebook(game.setup).characters[key] for key in game.deal.characters]
    for event in takewhile(lambda event: event.kind not in ("asked", "saw_loyalty_covertly"), game.events):
        if event.audience == TABLE:
            continue
        viewer = dealt[event.audience]
        allowed = MAY_SEE.get(viewer.key, {"evil"} if viewer.side == "evil" else {"good", "evil"})
        if any(allowed.isdisjoint((dealt[seat].key, dealt[seat].side)) for seat in event.seats):
            raise Leak(f"The rules do not show {viewer.key} this: {event}")


def check_question(question):
    if question.move in SECRET_MOVES and not question.secret:
        raise Leak(f"The table sees who has answered {question.move}")
    if question.move in ANONYMOUS_MOVES and question.asked:
        raise Leak(f"The table sees who is asked to {question.move}")


def check_secrets(turn):
    for event in turn.events:
        if event.audience != TABLE and event.audience not in entitled(event, turn):
            raise Leak(f"The rules do not tell this seat: {event}")
        if says_too_much(event, turn):
            raise Leak(f"The rules do not tell this much: {event}")


def may_part(viewer, turns):
    """Whether the first event in which the twins differ for this viewer is one that the rules allow."""
    seen = [[event for event in turn.events if event.audience in (TABLE, viewer)] for turn in turns]
    pair = next((pair for pair in zip_longest(*seen) if pair[0] != pair[1]), None)
    if pair is None:
        return False
    facts = [event and disclosed(event, turn) for event, turn in zip(pair, turns, strict=True)]
    told_a_secret = any(event and event.audience != TABLE and event.kind != "no_news" for event in pair)
    if told_a_secret or facts[0] != facts[1]:
        return True
    raise Leak(f"Viewer {viewer} can tell {pair[0]} from {pair[1]}")


def chimes(turn):
    """Whose phones get a message. Everybody in the room hears that."""
    seats = range(turn.after.setup.players)
    return [s for s in seats if role.news(view(turn.after, s)) != role.news(view(turn.before, s))]


def screens(state, viewer):
    if viewer is SPECTATOR:
        story = story_of(state)
        return story.last, story.live(), story.result(story.last - 1)
    own = scene_of(state, viewer)
    return role.role_dm(own), record(own)


def other_deal(first, setup, rng):
    """A deal with the characters in other seats. Most are one swap, which few viewers can notice."""
    while True:
        if rng.random() < 0.3:
            second = replace(deal(setup, rng), leader=first.leader, decks=first.decks)
        else:
            one, other = rng.sample(range(setup.players), 2)
            swap = {one: other, other: one}
            characters = tuple(first.characters[swap.get(seat, seat)] for seat in range(setup.players))
            second = replace(first, characters=characters, dagger=swap.get(first.dagger, first.dagger))
        if second.characters != first.characters:
            return second


def random_answers(state, rng):
    answers = {}
    while len(answers) < len(state.prompt.legal):
        move = random_move(replace(state, answers=answers), rng)
        answers[move.seat] = move.picks
    return answers


def twin_answers(twin, answers, rng):
    """The same open answers. Secret ones change, and cards change hands if they can, so the count stays."""
    question, legal = twin.prompt.question, twin.prompt.legal
    if question.move == "card":
        for _ in range(30):
            mixed = dict(zip(answers, rng.sample(list(answers.values()), len(answers)), strict=True))
            if mixed != answers and all(card in legal[seat] for seat, (card,) in mixed.items()):
                return mixed
        # Other cards end the comparison when they are shown, so most games keep theirs.
        if rng.random() < 0.6 and all(card in legal[seat] for seat, (card,) in answers.items()):
            return answers
    if question.secret or not question.asked:
        return random_answers(twin, rng)
    return answers


def play_turn(state, answers):
    move, after = state.prompt.question.move, state
    for seat, picks in answers.items():
        after, _ = apply(after, Move(seat, move, picks))
    return Turn(move, answers, state, after, after.events[len(state.events) :])


def first_viewers(games):
    """Those to whom both deals say the same. A Servant is told nothing, so is always among them."""
    viewers = [SPECTATOR]
    for seat, characters in enumerate(zip(*(game.deal.characters for game in games), strict=True)):
        if characters == ("servant", "servant") or view(games[0], seat) == view(games[1], seat):
            viewers.append(seat)
    return viewers


def compare_twins(setup, seed):
    """Play one pair of twins. Raises Leak, or gives how many times a viewer's two views were compared."""
    rng = Random(seed)
    first = deal(setup, rng)
    games = [start(first), start(other_deal(first, setup, rng))]
    for game in games:
        check_deal(game)
    viewers, compared = first_viewers(games), 0
    while True:
        for viewer in viewers:
            if view(games[0], viewer) != view(games[1], viewer):
                raise Leak(f"Viewer {viewer} has two views of prompt {games[0].prompts}")
        compared += len(viewers)
        check_question(games[0].prompt.question)
        # Drawing is slow, so one viewer's screens stand for all.
        viewer = rng.choice(viewers)
        if screens(games[0], viewer) != screens(games[1], viewer):
            raise Leak(f"Viewer {viewer} is shown two things at prompt {games[0].prompts}")

        answers = random_answers(games[0], rng)
        turns = [play_turn(games[0], answers), play_turn(games[1], twin_answers(games[1], answers, rng))]
        games = [turn.after for turn in turns]
        for turn in turns:
            check_secrets(turn)
        if may_part(SPECTATOR, turns):
            return compared
        if chimes(turns[0]) != chimes(turns[1]):
            raise Leak(f"The phones of {chimes(turns[0])} chime in one game, and of {chimes(turns[1])}")
        # Players know their own answers.
        viewers = [v for v in viewers if turns[0].answers.get(v) == turns[1].answers.get(v)]
        viewers = [viewer for viewer in viewers if not may_part(viewer, turns)]
        if any(game.outcome for game in games):
            return compared
