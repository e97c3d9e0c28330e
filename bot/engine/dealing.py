"""From a host's choices to a set-up, and from a set-up to a deal."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from random import Random

from msgspec.structs import replace

from bot.engine.errors import ECHO, Advice, IllegalSetup
from bot.engine.registry import RULESETS, rulebook
from bot.engine.state import EVIL_SEATS, Deal, Setup, Side

SIDES: tuple[Side, ...] = ("good", "evil")


def set_up(ruleset: str, players: int, characters: Iterable[str] = (), options: Iterable[str] = ()) -> Setup:
    """The chosen characters with the spare seats filled. It may still have `refusals`."""
    chosen = Setup(ruleset, players, tuple(characters), tuple(options))
    _check_words(chosen)
    known = RULESETS[ruleset].characters
    if RULESETS[ruleset].secret_cast:
        cast = [key for key, character in known.items() if players in character.table_sizes]
        return _tidy(replace(chosen, cast=tuple(cast)))
    cast = list(chosen.cast)

    def spare(side: Side) -> int:
        return chosen.seats_for(side) - sum(known[key].side == side for key in cast)

    usual = usual_dagger_holder(ruleset)
    if rulebook(chosen).targets and spare("evil") > 0 and usual not in cast:
        cast.append(usual)
    for key, character in known.items():
        if character.fills_seats:
            cast += [key] * spare(character.side)
    return _tidy(replace(chosen, cast=tuple(cast)))


def usual_dagger_holder(ruleset: str) -> str:
    """The character who takes a spare Evil seat whenever the dagger is in play."""
    return next(key for key, character in RULESETS[ruleset].characters.items() if character.side == "evil")


def character_with_dagger(setup: Setup, dealt: Collection[str]) -> str | None:
    """The character, of those dealt, who starts with the dagger if it is in play."""
    book = rulebook(setup)
    holders = (key for key in book.characters if key in dealt and book.may_hold_dagger(key))
    return next(holders, None) if book.targets else None


def lone_target(setup: Setup) -> str | None:
    """The character whom the dagger may seek alone, if there may be one."""
    alone = (target.characters for target in rulebook(setup).targets.values() if len(target.characters) == 1)
    return next((character for (character,) in alone), None)


def refusals(setup: Setup) -> list[IllegalSetup]:
    """Why this set-up cannot be dealt."""
    return [] if RULESETS[setup.ruleset].secret_cast else list(_faults(setup))


def advice(setup: Setup) -> list[Advice]:
    book = rulebook(setup)
    if book.secret_cast:
        return []
    found = [word for rule in book.rules for word in rule.advice(setup)]
    if "loyalty" not in book.words:
        found += [Advice("nothing_checks", words=(key,)) for key, c in book.characters.items() if c.shows]
    for size in sorted({rule.best_from for rule in book.rules if rule.best_from > setup.players}):
        words = [w for rule in book.rules if rule.best_from == size for w in rule.words if setup.has(w)]
        found.append(Advice("small_table", words=tuple(words), players=size))
    return found


def deal(setup: Setup, rng: Random) -> Deal:
    if found := refusals(setup):
        raise found[0]
    book = rulebook(setup)
    characters = list(_draw_cast(setup, rng) if book.secret_cast else setup.cast)
    rng.shuffle(characters)
    holder = character_with_dagger(setup, characters)
    return Deal(
        ruleset=setup.ruleset,
        characters=tuple(characters),
        leader=rng.randrange(setup.players),
        dagger=characters.index(holder) if holder else None,
        options=setup.options,
        decks={name: tuple(rng.sample(deck.cards, deck.dealt)) for name, deck in book.decks.items()},
    )


def public_setup(deal: Deal) -> Setup:
    return set_up(deal.ruleset, len(deal.characters), deal.characters, deal.options)


def check_deal(deal: Deal) -> None:
    setup = Setup(deal.ruleset, len(deal.characters), deal.characters, deal.options)
    _check_words(setup)
    if fault := next(_faults(_tidy(setup)), None):
        raise fault
    book = rulebook(public_setup(deal))
    if deal.leader not in range(setup.players):
        raise IllegalSetup("bad_leader", last=setup.players - 1)
    if book.targets:
        if deal.dagger not in [seat for seat, key in enumerate(deal.characters) if book.may_hold_dagger(key)]:
            raise IllegalSetup("bad_dagger")
    elif deal.dagger is not None:
        raise IllegalSetup("no_dagger")
    for name, deck in book.decks.items():
        cards = deal.decks.get(name, ())
        if len(cards) != deck.dealt or Counter(cards) - Counter(deck.cards):
            raise IllegalSetup("bad_deck", deck=name, count=deck.dealt)


def _check_words(setup: Setup) -> None:
    if setup.ruleset not in RULESETS:
        raise IllegalSetup("unknown_ruleset", text=setup.ruleset[:ECHO])
    if setup.players not in EVIL_SEATS:
        raise IllegalSetup("table_size", count=setup.players)
    ruleset = RULESETS[setup.ruleset]
    characters = ruleset.characters
    for key in setup.cast:
        if key not in characters:
            raise IllegalSetup("unknown_character", text=key[:ECHO], ruleset=ruleset.key)
    for key in setup.options:
        if key not in ruleset.options:
            raise IllegalSetup("unknown_option", text=key[:ECHO], ruleset=ruleset.key)


def _tidy(setup: Setup) -> Setup:
    """In the registry's order, so that the order of a cast says nothing about the seats."""
    ruleset = RULESETS[setup.ruleset]
    cast = sorted(setup.cast, key=list(ruleset.characters).index)
    return replace(setup, cast=tuple(cast), options=tuple(o for o in ruleset.options if o in setup.options))


def _faults(setup: Setup) -> Iterator[IllegalSetup]:
    book = rulebook(setup)
    for key, copies in Counter(setup.cast).items():
        if copies > 1 and not book.characters[key].fills_seats:
            yield IllegalSetup("twice", words=(key,))
        if setup.players not in book.characters[key].table_sizes:
            yield IllegalSetup("wrong_table", words=(key,), players=setup.players)
    for side in SIDES:
        count = sum(book.characters[key].side == side for key in setup.cast)
        if count > (seats := setup.seats_for(side)):
            yield IllegalSetup(
                "too_many", side=(side,), count=count, seats=seats, extra=count - seats, players=setup.players
            )
    for rule in book.rules:
        yield from rule.refusals(setup)


def _draw_cast(possible: Setup, rng: Random) -> tuple[str, ...]:
    """Draw until the cast is legal, which makes every legal cast equally likely."""
    characters = rulebook(possible).characters
    pools = {side: [key for key in possible.cast if characters[key].side == side] for side in SIDES}
    while True:
        cast = [key for side in SIDES for key in rng.sample(pools[side], possible.seats_for(side))]
        drawn = _tidy(replace(possible, cast=tuple(cast)))
        if not any(_faults(drawn)):
            return drawn.cast
