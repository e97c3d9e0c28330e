"""What each player at a table is called: the same everywhere, and like nobody else."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import lru_cache, reduce
from itertools import accumulate

from bot.model.people import Person, Seat
from bot.model.public import PublicTable
from bot.model.seats.holders import FIRST, UNKNOWN, Earlier
from bot.ui.catalogue import Catalogue
from bot.ui.people.spelling import ROBOT, as_label, clean, escape, for_pictures, is_respelt, isolate, looks
from bot.ui.screen import length

LONGEST_DRAWN = 14


class Names:
    def __init__(
        self, seats: Sequence[Seat], say: Catalogue, table: PublicTable | None = None, *, drawn: bool = False
    ) -> None:
        """With `table`, it also knows who had the seats before. Those of a dealt game are always `drawn`."""
        self._table = table
        self._labels_of_earlier: dict[tuple[int, Earlier], str] = {}
        self._successions = table.successions if table else ()
        self._stand_ins = {(s.seat, s.prompt): s.mover for s in table.stand_ins} if table else {}
        self._seats = seats
        self._say = say
        self._own = tuple(_titled(seat.name, say) if seat.knight else seat.name for seat in seats)
        drawn = drawn or any(seat.first_user_id is not None for seat in seats)
        self._numbered = frozenset(n for n, name in enumerate(self._own) if drawn and is_respelt(clean(name)))
        self._labels = _labels(self._own, self._numbered, say)

    @property
    def game_number(self) -> int:
        """A number that differs from table to table, by which to vary a wording."""
        return self._table.id if self._table else 0

    def label(self, seat: int) -> str:
        """Name a seat for menus and buttons, where Discord applies no formatting."""
        return self._labels[seat]

    def drawable(self, seat: int) -> str:
        """Name a seat for pictures, in at most `LONGEST_DRAWN` characters that the font has."""
        return _drawables(self._own, self._numbered, self._say)[seat]

    def drawable_in_turn(self, seat: int) -> str:
        """Name the seat's first player too, for a picture of the whole game."""
        *earlier, _ = self.players(seat)
        first = (_without_end(for_pictures(clean(name)), LONGEST_DRAWN // 2 + 1) for name in earlier[:1])
        return " › ".join((*first, *"…"[: len(earlier[1:])], self.drawable(seat)))

    def respelt(self) -> list[str]:
        """Give those whom a picture spells in other letters, with the numbers that they have there."""
        return [self[seat] for seat in sorted(self._numbered)]

    def of_all_holders(self) -> "Names":
        """Give names for what holds of a seat, whoever has had it."""
        names = Names(self._seats, self._say)
        names._labels = tuple(" › ".join(self.players(seat)) for seat in range(len(self._seats)))
        return names

    def is_computer(self, seat: int) -> bool:
        return self._seats[seat].computer

    def __getitem__(self, seat: int) -> str:
        return escape(self.label(seat))

    def marked(self, seat: int) -> str:
        """Name a seat in a list of all seats: the one place in text where a computer is marked."""
        return f"{ROBOT}\u00a0{self[seat]}" if self._seats[seat].played_by_computer else self[seat]

    def of(self, seats: Iterable[int]) -> str:
        return self._say.join(self[seat] for seat in sorted(seats))

    def listed(self, seats: Iterable[int]) -> str:
        return ", ".join(self[seat] for seat in sorted(seats)) or self._say("nobody")

    def mention(self, seat: int) -> str:
        theirs = self._seats[seat]
        return self[seat] if theirs.computer else isolate(theirs.name, f"<@{theirs.user_id}>")

    def mentions(self, seats: Iterable[int]) -> str:
        return self._say.join(map(self.mention, sorted(seats)))

    def users(self, seats: Iterable[int]) -> list[int]:
        theirs = (self._seats[seat] for seat in seats)
        return [seat.user_id for seat in theirs if seat.user_id is not None and not seat.computer]

    @property
    def has_knights(self) -> bool:
        return any(seat.knight for seat in self._seats)

    def is_knight(self, seat: int | None) -> bool:
        return seat is not None and self._seats[seat].knight

    def voice(self, seat: int) -> str:
        """Give the key of the texts in which a seat gives its opinions."""
        own = f"voice-{self._seats[seat].name.rpartition(' ')[2].lower()}"
        return own if self.is_knight(seat) and self._say.attributes(own) else "voice"

    @property
    def has_changed_hands(self) -> bool:
        """Whether any move was made by another than whoever has its seat now."""
        return bool(self._successions or self._stand_ins)

    def holder(self, seat: int, prompt: int, claim: int | None = None) -> str:
        """Name who had the seat when a prompt closed, or when a statement was made, counting those from 0."""
        return escape(self._holder_label(seat, prompt, claim))

    def _holder_label(self, seat: int, prompt: int, claim: int | None = None) -> str:
        earlier = self._table.holder(seat, prompt, claim=claim).earlier if self._table else None
        return self.label(seat) if earlier is None else self._earlier(seat, earlier)

    def at(self, prompt: int) -> "Names":
        """Give names for telling of that prompt."""
        then = copy(self)
        then._labels = tuple(self._holder_label(seat, prompt) for seat in range(len(self._seats)))
        return then

    def mover(self, seat: int, prompt: int, *, marked: bool = True) -> str:
        """Name whose answer to a prompt the seat's was, and mark one that was made for them."""
        during = [s for s in self._successions if (s.seat, s.prompt) == (seat, prompt)]
        certain = [escape(self._earlier(seat, s.earlier)) for s in during if s.answered]
        possible = [escape(self._earlier(seat, s.earlier)) for s in during if s.answered is None]
        name, *others = dict.fromkeys(certain[:1] or [*possible, self.holder(seat, prompt)])
        for other in others:
            name = self._say("name-either", one=name, other=other)
        mover = self._stand_ins.get((seat, prompt))
        return self._say(f"name-by-{mover}", name=name) if mover and marked else name

    def players(self, seat: int) -> list[str]:
        """Label everybody who is known to have had the seat, from the first to the present one."""
        earlier = [change.earlier for change in self._successions if change.seat == seat]
        if not (earlier and self._table):
            return [self.label(seat)]
        known = [self._earlier(seat, who) for who in (FIRST, *earlier) if who != UNKNOWN]
        sat = [self._person(seat, g.user_id) for g in self._table.guests_of("sat") if g.seat == seat]
        first, *between = dict.fromkeys(known + sat)
        present = self.label(seat)
        between = [label for label in between if label != present]
        return [first, *between, present] if between or first != present else [present]

    def in_turn(self, seat: int) -> str:
        """Name the seat's players in their order."""
        players = map(escape, self.players(seat))
        return reduce(lambda one, other: self._say("name-then", one=one, other=other), players)

    def _earlier(self, seat: int, who: Earlier) -> str:
        if (seat, who) not in self._labels_of_earlier:
            self._labels_of_earlier[seat, who] = self._label_earlier(seat, who)
        return self._labels_of_earlier[seat, who]

    def _label_earlier(self, seat: int, who: Earlier) -> str:
        assert self._table
        if who == UNKNOWN:
            return self._apart(self._say("seat", number=seat + 1), seat)
        return self._person(seat, self._table.user_behind(seat, who))

    def _person(self, seat: int, user_id: int | None) -> str:
        """Label somebody who has this seat or had it. Without an id, they have been erased."""
        assert self._table
        if user_id is not None and user_id == self._seats[seat].user_id:
            return self.label(seat)
        own = clean(self._table.names_of_players().get(user_id or 0, ""))
        return self._apart(isolate(own), seat) if own else self._say("name-erased", number=seat + 1)

    def _apart(self, name: str, seat: int) -> str:
        """Tell an earlier player from everybody else who has or had a seat."""
        assert self._table
        gone = (guest.name for guest in self._table.guests_of("sat") if guest.seat != seat)
        others = [*_plain(self._own, self._say), *self._labels, *map(clean, gone)]
        twin = looks(name) & {form for other in set(others) for form in looks(other)}
        return self._say("name-earlier", name=name, number=seat + 1) if twin else name


def person_label(name: str, say: Catalogue) -> str:
    """Name a person who need have no seat, and whose name may be erased or unreadable."""
    return as_label(name) or say("notice-somebody")


def person_text(name: str, say: Catalogue) -> str:
    return escape(person_label(name, say))


def some_of(people: Sequence[Person], say: Catalogue, most: int = 400) -> str:
    """Name as many as fit that much text, and count the rest."""
    names = [person_text(person.name, say) for person in people]
    fitting = sum(used <= most for used in accumulate(length(name) + 2 for name in names))
    return ", ".join(names[:fitting]) + (f" +{len(names) - fitting}" if names[fitting:] else "")


def _titled(stored: str, say: Catalogue) -> str:
    """Translate the title in a knight's name, which is stored in English."""
    title, _, name = stored.partition(" ")
    key = f"knight-{title.lower()}"
    return say(key, name=name) if say.has(key) else stored


def _twins(names: Sequence[str]) -> set[int]:
    forms = list(map(looks, names))
    return {n for n, own in enumerate(forms) if any(own & other for other in forms[:n] + forms[n + 1 :])}


def _told_apart(count: int, name: Callable[[int, int], str]) -> tuple[str, ...]:
    """Name each seat at its first try, and try again for twins only. Late tries end in the seat's number."""
    tries = [0] * count
    while twins := _twins(names := [name(seat, tries[seat]) for seat in range(count)]):
        for seat in twins:
            tries[seat] += 1
    return tuple(names)


def _plain(own: Sequence[str], say: Catalogue) -> list[str]:
    return [clean(name) or say("seat", number=seat + 1) for seat, name in enumerate(own)]


@lru_cache(maxsize=2048)
def _labels(own: tuple[str, ...], numbered: frozenset[int], say: Catalogue) -> tuple[str, ...]:
    """A name that pictures spell in other letters is `numbered`, so that its row there can be found."""
    plain = list(map(isolate, _plain(own, say)))
    return _told_apart(
        len(own), lambda n, tries: plain[n] + (f" ({n + 1})" if tries or n in numbered else "")
    )


@lru_cache(maxsize=2048)
def _drawables(own: tuple[str, ...], numbered: frozenset[int], say: Catalogue) -> tuple[str, ...]:
    plain, labels = _plain(own, say), _labels(own, numbered, say)

    def name(seat: int, tries: int) -> str:
        drawn = for_pictures(plain[seat]) or say("seat", number=seat + 1)
        if labels[seat] == isolate(plain[seat]) and tries < 2:
            spelled = for_pictures(plain[seat], spell_symbols=True) or drawn
            return _without_middle(spelled) if tries else _without_end(drawn, LONGEST_DRAWN)
        number = f" ({seat + 1})"
        return _without_end(drawn, LONGEST_DRAWN - len(number)) + number

    return _told_apart(len(own), name)


def _without_end(name: str, most: int) -> str:
    return name if len(name) <= most else name[: most - 1].rstrip() + "…"


def _without_middle(name: str) -> str:
    """Shorten a name so that its last word, or the end of that, still shows."""
    if len(name) <= LONGEST_DRAWN:
        return name
    end = name.split()[-1][-LONGEST_DRAWN // 2 :]
    return name[: LONGEST_DRAWN - len(end) - 1].rstrip(" -") + "…" + end
