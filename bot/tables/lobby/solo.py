"""Opening a game against computers in a person's DM. It has no lobby."""

from collections.abc import Sequence
from random import SystemRandom

from msgspec.structs import replace

from bot.engine import Refusal, State, start
from bot.engine.dealing import deal, refusals
from bot.engine.levels import Level
from bot.engine.moments import Moment
from bot.engine.presets import Choice
from bot.model.people import Actor, Seat
from bot.model.seats.holders import Made
from bot.model.solo import ANYBODY, Solo
from bot.model.table import Table
from bot.tables.lobby import entry
from bot.tables.lobby.lobby import KNIGHTS

_MOST_DRAWS = 300  # of a preset whose cast is drawn, to find one with the character that is wanted


def draw(choice: Choice, players: int, wish: str) -> tuple[State, int]:
    """Deal a game, and find a seat in it with the side or character that is wanted."""
    chance = SystemRandom()
    for _ in range(_MOST_DRAWS):
        setup = choice.setup(players, chance.getrandbits(32) if choice.is_drawn else 0)
        if found := refusals(setup):
            raise found[0]
        game = start(deal(setup, chance))
        fitting = [s for s in range(players) if wish in (ANYBODY, game.sides[s], game.deal.characters[s])]
        if fitting:
            return game, chance.choice(fitting)
        if not (choice.is_drawn or setup.has(wish)):
            break
    raise Refusal("not_in_preset", words=(wish,), players=players)


def new(draft: Table, actor: Actor, choice: Choice, level: Level, wish: str, game: State, seat: int) -> Table:
    knights = SystemRandom().sample(KNIGHTS, game.setup.players)
    return _seated(replace(draft, choice=choice, level=level, solo=Solo(wish)), actor, game, seat, knights)


def play_on(draft: Table, actor: Actor, last: Table, moment: Moment, seat: int) -> Table:
    """Knights keep their seats, and others take those of people."""
    spare = (name for name in KNIGHTS if name not in [old.name for old in last.seats if old.knight])
    knights = [old.name if old.knight else next(spare) for old in last.seats]
    table = replace(draft, choice=last.choice, level=last.level, solo=Solo(first_prompt=moment.state.prompts))
    table = replace(table, moves=tuple(Made(move, "computer") for move in moment.moves))
    return _seated(table, actor, moment.state, seat, knights)


def _seated(draft: Table, actor: Actor, game: State, seat: int, knights: Sequence[str]) -> Table:
    table = entry.admit(replace(draft, for_rating=False, pings=False), actor.person, actor)
    own = replace(table.seats[0], first_user_id=actor.user_id)
    seats = tuple(own if number == seat else Seat(None, name) for number, name in enumerate(knights))
    return replace(table, seats=seats, game=game)
