"""Engine games written as short stories, random ones, and stored positions."""

from random import Random

from msgspec.structs import replace

from bot.cli.records.replay import Replay, report
from bot.engine import Deal, Move, apply, registry, start, view
from bot.engine.dealing import deal, refusals, set_up
from bot.engine.registry import RULESETS
from bot.engine.view import unanswered
from bot.ui.catalogue import catalogue
from tests.frozen.files import Key, first_holding

FIVE = "merlin percival servant morgana assassin"
SEVEN = "merlin percival servant servant morgana minion assassin"
MOVES = list(registry.MOVES)


class Scenario:
    """Characters are listed by seat. Seat 0 leads, and the last seat has the dagger if one is in play."""

    def __init__(self, characters=FIVE, options="", *, ruleset="avalon", leader=0, dagger=-1, **decks):
        cast = tuple(characters.split())
        armed = ruleset != "avalon" or "merlin" in cast or "senior_messenger" in cast
        decks = {name: tuple(cards) for name, cards in decks.items()}
        holder = dagger % len(cast) if armed else None
        self.state = start(Deal(ruleset, cast, leader, holder, tuple(options.split()), decks))
        self.seats, self.moves = range(len(cast)), []

    def __getattr__(self, key):
        """Any key of a replay's report: quests, reason, winners, partial, revealed."""
        value = report(Replay(self.state), catalogue())[key]
        return list(value) if isinstance(value, tuple) else value

    def knows(self, seat):
        return set(report(Replay(self.state), catalogue())["knows"][seat])

    @property
    def asked(self):
        return self.state.prompt.question.move, unanswered(self.state)

    def legal(self, seat):
        return set(view(self.state, seat).legal)

    def do(self, seat, kind, *picks):
        self.state, _ = apply(self.state, Move(seat, kind, picks))
        self.moves.append(Move(seat, kind, picks))
        return self

    def vote(self, ayes=None):
        while self.state.prompt and self.asked[0] == "vote":
            seat = self.asked[1][0]
            self.do(seat, "vote", "approve" if ayes is None or seat in ayes else "reject")
        return self

    def propose(self, *first):
        """These seats, and then the lowest others."""
        team = [*first, *(seat for seat in self.seats if seat not in first)]
        return self.do(self.state.leader, "propose", *team[: self.state.prompt.question.count])

    def send(self, *first):
        return self.propose(*first).vote()

    def play(self, cards=None):
        for seat in self.asked[1]:
            self.do(seat, "card", (cards or {}).get(seat, "success"))
        return self

    def quest(self, cards=None):
        """A whole quest. The seats in `cards` go on it, and the others play Success."""
        return self.send(*(cards or {})).play(cards)

    def succeed(self, times=1):
        for _ in range(times):
            self.quest()
        return self

    def reject(self, times=1):
        for _ in range(times):
            self.propose().vote(ayes=())
        return self


def random_setup(rng):
    while True:
        ruleset = RULESETS["extended" if rng.random() < 0.25 else "avalon"]
        rules = [rule for rule in ruleset.rules if rng.random() < (0.6 if rule.target else 0.25)]
        characters = [c.key for rule in rules for c in rule.characters if not c.fills_seats]
        characters = [key for key in characters if rng.random() < 0.9]
        options = [option for rule in rules for option in rule.options if rng.random() < 0.7]
        setup = set_up(ruleset.key, rng.randint(5, 10), characters, options)
        if not refusals(setup):
            return setup


def random_move(state, rng):
    """Legal, and leaning to Approve and Success so that games reach their later rules."""
    question = state.prompt.question
    seat = rng.choice(unanswered(state))
    legal = state.prompt.legal[seat]
    if question.optional and (not legal or rng.random() < 0.4):
        return Move(seat, question.move)
    for kind in ("approve", "success"):
        if kind in legal and rng.random() < 0.35:
            return Move(seat, question.move, (kind,))
    return Move(seat, question.move, tuple(rng.sample(legal, question.count)))


def random_game(seed, setup=None):
    """Every state of one game."""
    rng = Random(seed)
    state = start(deal(setup or random_setup(rng), rng))
    yield state
    while state.prompt:
        state, _ = apply(state, random_move(state, rng))
        yield state


def every_topic():
    """A game in which everything that can be said has been."""
    game = Scenario().quest({0: "success", 3: "fail"})
    for picks in (("character", "percival"), ("card", "success"), ("team", 0, 1, 2), ("explain",)):
        game.do(0, "say", *picks)
    for topic in (
        "evil",
        "ask_trust",
        "ask_vote",
        "ask_team",
        "suspect",
        "trust",
        "defend",
        "unsure",
        "against",
    ):
        game.do(0, "say", topic, 3)
    game.do(1, "say", "ask_about", 3, "seat_0").do(1, "say", "ask_suspect", 2).do(
        1, "say", "ask_character", 2
    )
    game.do(2, "say", "good", 2).do(2, "say", "take_back", f"event_{len(view(game.state).events) - 1}")
    return game.do(3, "say", "would_take", 1, 2, 3, "answer")


def position(move):
    """The first frozen game that waits for this move, with nobody's answer in yet."""
    return replace(first_holding(Key("move", move)), answers={})
