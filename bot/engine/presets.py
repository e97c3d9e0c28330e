"""Ready-made choices of characters, and a host's own."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.dealing import advice, refusals, set_up, usual_dagger_holder
from bot.engine.registry import AVALON, EXTENDED
from bot.engine.state import MOST_PLAYERS, Setup

CUSTOM, SAVED = "custom", "saved"
DEFAULT = "standard"
# The Assassin is not listed: he joins whenever the dagger is in play and an Evil seat is spare.
_FIXED = {"standard": ("merlin", "percival", "morgana"), "beginner": ("merlin",), "no_merlin": ()}
PRESETS = (*_FIXED, "growing", "big_box", "extended")

_BIG_BOX_RULES = [rule for rule in AVALON.rules if rule.big_box]
_BASES = (*_FIXED.values(), _FIXED["standard"], ("merlin", "percival", "morgana", "mordred"))


class Choice(Struct, frozen=True):
    """A preset; `CUSTOM`, with its characters and options; or `SAVED`, with its name and its sizes."""

    preset: str = DEFAULT
    characters: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    house_rules: tuple[str, ...] = ()  # options that go with any preset
    name: str = ""
    sizes: tuple[tuple[int, "Choice"], ...] = ()  # from which head count each is played, smallest first

    def at(self, players: int) -> "Choice":
        """The preset or custom choice for this head count. Below its sizes, the smallest is played."""
        sizes = _GROWING if self.preset == "growing" else self.sizes
        if not sizes:
            return self
        reached = [choice for size, choice in sizes if size <= players] or [sizes[0][1]]
        return reached[-1].at(players)

    def with_preset(self, preset: str) -> "Choice":
        return Choice(preset, house_rules=self.house_rules)

    def as_drawn(self, players: int, seed: int) -> "Choice":
        """The same, with the mix that it has drawn for this head count made fast."""
        if not self.at(players).is_drawn:
            return self
        return replace(self.spelled_out(players, seed), house_rules=self.house_rules)

    def saved_as(self, name: str, players: int, earlier: "Choice | None") -> "Choice":
        """This choice from a head count up, beside the name's other sizes. A saved one is copied whole."""
        sizes = dict(self.sizes) or dict(earlier.sizes if earlier else ()) | {
            players: replace(self, house_rules=())
        }
        return Choice(SAVED, house_rules=self.house_rules, name=name, sizes=tuple(sorted(sizes.items())))

    @property
    def is_drawn(self) -> bool:
        """Whether each head count gets a mix of its own."""
        return self.preset == "big_box"

    def spelled_out(self, players: int, seed: int) -> "Choice":
        """The same as a custom choice, for a host to go on from. The seed fixes the `big_box` mix."""
        choice = self.at(players)
        if choice.preset == CUSTOM:
            return choice
        if choice.is_drawn:
            return _mix(players, seed)
        return Choice(CUSTOM, _FIXED.get(choice.preset, _FIXED[DEFAULT]))

    def setup(self, players: int, seed: int) -> Setup:
        if self.at(players).preset == "extended":
            return set_up(EXTENDED.key, players, (), self.house_rules)
        choice = self.spelled_out(players, seed)
        return set_up(AVALON.key, players, choice.characters, (*choice.options, *self.house_rules))

    def next_fit(self, players: int, seed: int) -> int | None:
        """The smallest head count, from this one up, at which it can be dealt."""
        return next((n for n in range(players, MOST_PLAYERS + 1) if not refusals(self.setup(n, seed))), None)

    def switched(self, players: int, seed: int, among: Sequence[str], on: Collection[str]) -> "Choice":
        """A custom choice that has just the words `on` of those `among`, and is otherwise the same."""
        old = self.spelled_out(players, seed)
        words = [w for w in (*old.characters, *old.options) if w not in among] + [w for w in among if w in on]
        options = tuple(word for word in words if word in AVALON.options)
        new = Choice(CUSTOM, tuple(word for word in words if word not in options), options, self.house_rules)
        # Whoever would join unasked stays unlisted, and so leaves again with the dagger or the spare seat.
        usual = usual_dagger_holder(AVALON.key)
        unlisted = replace(new, characters=tuple(key for key in new.characters if key != usual))
        return unlisted if unlisted.setup(players, seed) == new.setup(players, seed) else new


_GROWING = (
    (5, Choice()),
    (7, Choice(CUSTOM, (*_FIXED[DEFAULT], "mordred"))),
    (8, Choice(CUSTOM, (*_FIXED[DEFAULT], "mordred"), ("lady",))),
    (10, Choice(CUSTOM, (*_FIXED[DEFAULT], "mordred", "oberon"), ("lady",))),
)


@lru_cache(maxsize=1024)
def _mix(players: int, seed: int) -> Choice:
    """A classic base and a few Big Box rules, drawn until the lobby has nothing to say against them."""
    rng = Random(seed * 100 + players)
    while True:
        rules = rng.sample(_BIG_BOX_RULES, rng.randint(1, 2) if players < 7 else rng.randint(2, 3))
        characters = (*rng.choice(_BASES), *(c.key for rule in rules for c in rule.characters))
        options = [o for rule in rules for o in rule.options if not rule.characters or rng.random() < 0.4]
        setup = set_up(AVALON.key, players, characters, options)
        # Without Merlin, Good needs some power of its own.
        good_has_help = setup.has("merlin", "good_rogue", "good_sorcerer", "senior_messenger")
        if good_has_help and not refusals(setup) and not advice(setup):
            return Choice(CUSTOM, characters, setup.options)
