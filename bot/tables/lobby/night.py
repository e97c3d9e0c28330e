"""Sending a lobby's people to several tables. The lobby stays open, for the next round."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from bot.engine import Refusal
from bot.engine.dealing import refusals
from bot.engine.state import FEWEST_PLAYERS
from bot.model.lobby.crowd import Crowd, Score
from bot.model.lobby.night import Night
from bot.model.people import Actor, Person
from bot.model.table import Table
from bot.tables.hall import Changed
from bot.tables.lobby import crowds, entry, lobby
from bot.tables.notices import tell

Mix = Callable[[Sequence[int], Sequence[int]], list[list[int]]]  # people and sizes, to groups


class OtherCount(Exception):
    """People came or went, so that it takes another number of threads."""

    def __init__(self, count: int) -> None:
        self.count = count


def ready(table: Table, actor: Actor) -> list[Person]:
    """List who can be dealt in now. Whoever sat out or has just come is first."""
    lobby.check_open(table)
    lobby.check_in_charge(table, actor)
    table = replace(table, seats=tuple(table.seats[number] for number in table.people))
    people = [
        person
        for person in lobby.with_ready(table, actor).everybody
        if not _has_left(table, person)
        and (not table.will_be_rated or lobby.is_willing(table, person, actor.at))
    ]
    return sorted(people, key=lambda person: table.crowd.member(person.user_id).streak)


def sizes(table: Table, actor: Actor, night: Night, *, fill: bool = False) -> tuple[int, ...]:
    """With `fill`, computers make up a table for too few."""
    count = len(ready(table, actor))
    found = (count,) if fill and 0 < count < FEWEST_PLAYERS else night.sizes(count)
    if not found:
        raise Refusal("too_few_for_a_table", count=count, size=night.size or FEWEST_PLAYERS)
    for size in set(found):
        if faults := refusals(table.choice.setup(max(size, FEWEST_PLAYERS), table.id)):
            raise faults[0]
    return found


def seat(table: Table, *drafts: Table, actor: Actor, night: Night, mix: Mix, fill: bool = False) -> Changed:
    """Start a game at each draft."""
    if any(checked.refusal == "not_checked" for checked in table.checked.values()):
        raise Refusal("not_checked")
    counts = sizes(table, actor, night, fill=fill)
    if len(counts) != len(drafts):
        raise OtherCount(len(counts))
    playing = {person.user_id: person for person in ready(table, actor)[: sum(counts)]}
    hosts = [user_id for user_id in playing if lobby.is_host(table, user_id)]
    table = table if table.night else crowds.organised_by(table, next(iter(hosts), None))
    table = _without(lobby.heard_from(table, actor.user_id), playing)
    crowd, games = table.crowd if table.night else replace(table.crowd, scores=()), []
    for draft, group in zip(drafts, mix(list(playing), counts), strict=True):
        game = replace(draft.with_settings(table), crowd=crowd)
        for user_id in sorted(group, key=lambda user_id: user_id not in hosts):
            game = entry.admit(game, playing[user_id], None)
        game = lobby.fill_and_begin(game, actor)
        games.append(tell(game, "at_table", whom=[game.seats[number] for number in game.people]))
        crowd = _with_score(game.crowd, Score(game.channel_id, game.id, len(game.seats)))
    table = lobby.fill_from_waiting(replace(table, crowd=crowd, night=night), actor, told=False)
    staying = {person.user_id for person in table.everybody}
    table = crowds.with_members(table, lambda m: replace(m, streak=0) if m.user_id in staying else m)
    return Changed(table.crowd, (table, *games))


def _has_left(table: Table, person: Person) -> bool:
    return person.user_id in table.checked and table.checked[person.user_id].refusal is not None


def _without(table: Table, playing: dict[int, Person]) -> Table:
    gone = playing.keys() | {person.user_id for person in table.everybody if _has_left(table, person)}
    numbers = [number for number, seat in enumerate(table.seats) if seat.knight or seat.user_id in gone]
    return crowds.with_members(
        lobby.without(table, numbers),
        lambda m: replace(m, channel_id=None, seated=False, place=None) if m.user_id in gone else m,
    )


def _with_score(crowd: Crowd, new: Score) -> Crowd:
    others = (score for score in crowd.scores if score.channel_id != new.channel_id)
    return replace(crowd, scores=tuple(sorted((*others, new), key=lambda score: score.channel_id)))
