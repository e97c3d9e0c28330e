"""Any run of the actions that touch seats, held against a witness that shares no rule with the hall.

For a longer run: SEATS_RUNS=500 pytest tests/seats/test_seats_and_results.py
"""

import asyncio
import os
import shutil
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing, suppress
from functools import partial
from itertools import count
from pathlib import Path

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from bot.engine import Refusal
from bot.model.lobby.night import Night
from bot.model.people import Actor, Checked, Server
from bot.model.place import Place
from bot.store import database, migrating
from bot.store.games import Games
from bot.store.league.voids import Voids
from bot.tables.hall import Hall
from bot.tables.lobby import following, lobby, mixing, night
from bot.tables.people.erasing import erase_person
from bot.tables.play import endings, playing
from bot.tables.seats import clocks, handover, hosts, seating
from tests.clock import DAY, HOUR, MINUTE
from tests.club import _move_for

RUNS = int(os.environ.get("SEATS_RUNS", "25"))
SERVER, CHANNEL = 1, 100
PEOPLE = [7_000_000_000_000_000 + n for n in range(13)]
MODERATORS = PEOPLE[0], PEOPLE[-1]
# Hypothesis picks the actions. Each draws its people from this seed, mostly among those who can act.
seeds = st.randoms(use_true_random=True)


class Witness:
    """It knows what people did, and sees each table that is committed."""

    def __init__(self):
        self.now = 1e9
        self.barred, self.removed, self.erased = set(), set(), set()
        self.asked_at = {}
        self.tables, self.breaches = {}, []
        self.saw = defaultdict(dict)  # by table and person, their seat
        self.began = {}  # by table, its first players
        self.left = defaultdict(set)
        self.told_at = {}
        self.ayes = defaultdict(set)
        self.acting = None

    def require(self, holds, promise):
        if not holds:
            self.breaches.append(promise)

    def see(self, new):
        old, self.tables[new.id] = self.tables.get(new.id), new
        if old and old.over:
            return
        before = {seat.user_id for seat in old.seats if not seat.left} if old else set()
        arrived = {seat.user_id for seat in new.seats if not seat.left} - before - {None}
        self.require(not arrived & (self.barred | self.removed), "sits who may not")
        if new.game and not (old and old.game):
            self.began[new.id] = {seat.user_id for seat in new.seats} - {None}
            recent = self.now - (7 * DAY if new.pace == "slow" else HOUR)
            willing = all(self.asked_at.get(user, 0) >= recent for user in self.began[new.id])
            self.require(willing or not new.rated, "rated without their own act")
        if new.game:
            self._see_seats(old, new)
        if new.rated and new.closed:
            sides = Counter(new.game.sides)
            agreed = len(self.ayes[new.id, "abandon"] & self.began[new.id]) > max(sides.values())
            outsider = self.acting in MODERATORS and self.acting not in self.saw[new.id]
            consent = {"abandoned": agreed, "ended_by_moderator": outsider}.get(new.closed)
            self.require(consent and max(Counter(new.game.results).values(), default=0) < 3, "no result")

    def _see_seats(self, old, new):
        for number, seat in enumerate(new.seats):
            if seat.user_id is None:
                continue
            self.require(self.saw[new.id].setdefault(seat.user_id, number) == number, "saw another's role")
            owner = old.seats[number].user_id if old and old.game else seat.user_id
            if owner not in (None, seat.user_id) and owner not in self.left[new.id]:
                away = self.now - self.told_at.get((new.id, owner), self.now)
                voters = self.began[new.id] - self.left[new.id]
                voted = 2 * len(self.ayes[new.id, seat.user_id] & voters) > len(voters)
                long_enough = away >= (DAY if new.pace == "slow" else 10 * MINUTE)
                own = seat.user_id in voters
                self.require(own or (voted and long_enough), "saw another's role")


class Seats(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        for path in Path().glob("avalon.db*"):
            path.unlink()
        self.runner, self.witness, self.threads = asyncio.Runner(), Witness(), count(CHANNEL + 1)
        self.engine = database.connect(database.file_url(Path(shutil.copy("empty.db", "avalon.db"))))
        self.restart()

    def teardown(self):
        self.runner.run(self.engine.dispose())
        self.runner.close()

    async def ask_discord(self, table, user_ids):
        barred = self.witness.barred
        return {user: Checked(f"P{user}", "may_not_sit" if user in barred else None) for user in user_ids}

    def do(self, user, channel, work, *, asks=False):
        """Gives whether it was done. Discord sends no click of somebody who cannot see the channel."""
        witness = self.witness
        if user in witness.barred:
            return False
        witness.now += 0.01
        witness.acting = user
        if asks:
            witness.asked_at[user] = witness.now
        try:
            self.runner.run(work(Actor(user, f"P{user}", witness.now, user in MODERATORS, None, channel)))
        except Refusal:
            return False
        witness.erased.discard(user)
        return True

    def act(self, user, table, change, *args, asks=False):
        def work(actor):
            return self.hall.change(table.id, lambda latest: change(latest, actor, *args), actor)

        return self.do(user, table.channel_id, work, asks=asks)

    def some(self, rng, *, running=None):
        tables = [table for table in self.hall.live() if running in (None, bool(table.game))]
        return rng.sample(tables, min(1, len(tables)))

    def player(self, rng, table):
        seated = [seat.user_id for seat in table.seats if seat.user_id]
        return rng.choice(seated if seated and rng.random() < 0.8 else PEOPLE)

    def host(self, rng, table):
        found = [seat.user_id for seat in table.seats if seat.host]
        return rng.choice(found if found and rng.random() < 0.8 else MODERATORS)

    def latest(self, table):
        return self.witness.tables[table.id]

    @initialize(rng=seeds)
    def begin(self, rng):
        self.new(rng)
        self.join(rng, rng.choice([7, 9, 13]))
        if rng.random() < 0.7:
            self.start(rng)

    @rule(rng=seeds)
    def new(self, rng):
        user, last = rng.choice(PEOPLE), self.runner.run(self.hall.games.latest(CHANNEL))
        if self.hall.find(CHANNEL) or user in self.witness.barred:
            return
        if not self.hall.live():
            self.witness.removed.clear()

        def work(actor):
            def fill(draft):
                return clocks.set_pace(following.new(draft, actor, last, Server()), actor, pace)

            return self.hall.open(self.hall.draft(Place(SERVER, CHANNEL), last), fill, actor)

        pace = rng.choice(["relaxed", "relaxed", "slow"])
        self.do(user, CHANNEL, work, asks=True)

    @rule(rng=seeds, many=st.sampled_from([1, 5, 12]))
    def join(self, rng, many):
        for table in self.some(rng):
            for user in rng.sample(PEOPLE, many):
                self.act(
                    user, table, *((seating.wait_for_next, True) if table.game else (lobby.join,)), asks=True
                )

    @rule(rng=seeds)
    def leave(self, rng):
        for table in self.some(rng):
            user = self.player(rng, table)
            if table.game and table.seat_of(user) is not None and user not in self.witness.barred:
                self.witness.left[table.id].add(user)
            self.act(user, table, seating.leave if table.game else lobby.leave)

    @rule(rng=seeds)
    def remove(self, rng):
        for table in self.some(rng, running=False):
            user = self.player(rng, table)
            if table.seat_of(user) is not None and self.act(self.host(rng, table), table, hosts.remove, user):
                self.witness.removed.add(user)
                if rng.random() < 0.5:
                    self._erase(user)
                self.act(user, table, lobby.join, asks=True)

    @rule(rng=seeds)
    def leave_the_server_or_come_back(self, rng):
        self.witness.barred ^= {rng.choice(PEOPLE)}

    @rule(rng=seeds)
    def erase(self, rng):
        self._erase(rng.choice(PEOPLE))

    def _erase(self, user):
        self.witness.now += 0.01
        for table in self.hall.live():
            self.witness.left[table.id] |= {user} if table.game else set()
        self.runner.run(erase_person(self.hall, self.engine, user, self.witness.now))
        self.witness.erased.add(user)

    @rule(rng=seeds)
    def rematch(self, rng):
        """From any ending, as it was read before somebody's erasure or after."""
        ended = [
            t for t in self.witness.tables.values() if t.over and t.game and not self.hall.find(t.channel_id)
        ]
        for last in rng.sample(ended, min(1, len(ended))):
            last = self.runner.run(self.hall.get(last.id))
            latest = self.runner.run(self.hall.games.latest(last.channel_id))
            if rng.random() < 0.3:
                self._erase(self.player(rng, last))

            def work(actor, last=last, latest=latest):
                fill = partial(following.rematch, actor=actor, last=last, latest=latest)
                return self.hall.open(self.hall.draft(Place(SERVER, last.channel_id), latest), fill, actor)

            if self.do(self.player(rng, last), last.channel_id, work, asks=True) and rng.random() < 0.5:
                self.start(rng)

    @rule(rng=seeds)
    def voice(self, rng):
        for table in self.some(rng, running=False):
            self.act(self.host(rng, table), table, hosts.seat_from_voice, rng.sample(PEOPLE, 8), asks=True)

    @rule(rng=seeds)
    def several_tables(self, rng):
        for table in self.some(rng, running=False):
            chosen = Night(rng.choice([0, 5]))

            async def work(actor, table=table, chosen=chosen):
                sizes = night.sizes(table, actor, chosen)
                drafts = [self.hall.draft(Place(SERVER, next(self.threads)), table) for _ in sizes]
                seat = partial(
                    night.seat, actor=actor, night=chosen, mix=partial(mixing.by_rating, ratings={})
                )
                with suppress(night.OtherCount):
                    await self.hall.commit([table.id], seat, actor, drafts)

            self.do(self.host(rng, table), table.channel_id, work, asks=True)

    @rule(rng=seeds)
    def start(self, rng):
        for table in self.some(rng, running=False):
            self.witness.now += rng.choice([0, 0, 0, 0, 2 * HOUR])
            begin = rng.choice([lobby.begin, lobby.begin, lobby.begin_without_unready])
            self.act(
                self.host(rng, table),
                table,
                lambda t, by, b=begin: hosts.as_host(t, by, lambda own: b(own, by)),
                asks=True,
            )

    @rule(rng=seeds, moves=st.sampled_from([1, 1, 10, 25, 200, 200]))
    def play(self, rng, moves):
        for table in self.some(rng, running=True):
            winner = rng.choice(["good", "evil"])

            def play(table, actor, winner=winner):
                for _ in range(moves):
                    if not table.over:
                        move = _move_for(winner, table.game)
                        seat = table.seats[move.seat]
                        table = playing.play(table, move, "computer" if seat.computer else "person")
                        if not seat.computer:
                            self.witness.asked_at[seat.user_id] = self.witness.now
                return table

            erased = set(self.witness.erased)
            self.act(self.host(rng, table), table, play)
            self.witness.erased = erased

    @rule(rng=seeds, wait=st.sampled_from([61, HOUR + 1, 31 * HOUR]), reached=st.booleans())
    def nudge_and_hand_over(self, rng, wait, reached):
        for _ in range(rng.choice([1, 3, 6])):
            self._hand_over(rng, wait, reached)
        if rng.random() < 0.5:
            self.ask_for_a_seat_and_vote(rng, rng.choice([0, 11 * MINUTE, DAY + 1]))

    def _hand_over(self, rng, wait, reached):
        for table in self.some(rng, running=True):
            user = self.host(rng, table)
            self.act(user, table, clocks.nudge)
            self.witness.now += wait
            for target in clocks.hand_over_targets(table):
                self.act(user, table, seating.move_on, table.prompt, target)
            if not self.latest(table).over and not clocks.missing_people(self.latest(table)):
                move = _move_for("good", self.latest(table).game)
                self.runner.run(
                    self.hall.change(table.id, partial(playing.play, move=move, mover="computer"))
                )
            for number, seat in enumerate(table.seats):
                if reached and handover.is_to_be_told(self.latest(table), number):
                    self.witness.told_at[table.id, seat.user_id] = self.witness.now
                    told = partial(
                        handover.note_told, number=number, user_id=seat.user_id, now=self.witness.now
                    )
                    self.runner.run(self.hall.change(table.id, told))

    @rule(rng=seeds, wait=st.sampled_from([0, 11 * MINUTE, DAY]))
    def ask_for_a_seat_and_vote(self, rng, wait):
        self.witness.now += wait
        for table in self.some(rng, running=True):
            free = [number for number, seat in enumerate(table.seats) if seat.taken_over] or [0]
            user = rng.choice([user for user in PEOPLE if table.seat_of(user) is None])
            number, was_left = rng.choice(free), user in self.witness.left[table.id]
            self.act(user, table, seating.ask_for_seat, number, asks=True)
            for voter in rng.sample(table.people, rng.randint(0, len(table.people))):
                self.witness.ayes[table.id, user].add(table.seats[voter].user_id)
                self.act(table.seats[voter].user_id, table, seating.agree, number, user)
            if was_left and self.latest(table).seat_of(user) is not None:
                self._back(table, user)

    @rule(rng=seeds)
    def take_back(self, rng):
        for table in self.some(rng, running=True):
            user = rng.choice(list(self.witness.saw[table.id]))
            if self.act(user, table, seating.take_back, asks=True):
                self._back(table, user)

    def _back(self, table, user):
        self.witness.left[table.id].discard(user)
        seat = self.latest(table).seats[self.witness.saw[table.id][user]]
        if seat.first_user_id != user:  # they were erased, and are somebody new
            self.witness.began[table.id].discard(user)

    @rule(rng=seeds)
    def vote_to_abandon(self, rng):
        for table in self.some(rng, running=True):
            for voter in rng.sample(table.people, rng.randint(0, len(table.people))):
                self.witness.ayes[table.id, "abandon"].add(table.seats[voter].user_id)
                self.act(table.seats[voter].user_id, table, seating.vote_to_abandon, True)

    @rule(rng=seeds)
    def end(self, rng):
        for table in self.some(rng):
            self.act(rng.choice([self.host(rng, table), *MODERATORS]), table, hosts.end)

    @rule(rng=seeds, why=st.sampled_from(["idle", "channel_gone"]))
    def be_dropped(self, rng, why):
        for table in self.some(rng, running=True):
            self.runner.run(self.hall.change(table.id, partial(endings.end, why=why)))

    @rule(rng=seeds, voided=st.booleans())
    def void(self, rng, voided):
        finished = [table for table in self.witness.tables.values() if table.finished]
        for table in rng.sample(finished, min(1, len(finished))):
            user, stored = rng.choice(MODERATORS), self.runner.run(self.hall.get(table.id))
            with suppress(Refusal):
                self.runner.run(Voids(self.engine).set(stored, Actor(user, "", 0), voided))
                self.witness.require(user not in self.witness.saw[table.id], "no result")

    @rule(seconds=st.sampled_from([MINUTE, 20 * MINUTE, 2 * HOUR, 3 * DAY, 8 * DAY]))
    def wait(self, seconds):
        self.witness.now += seconds

    @rule()
    def restart(self):
        before = self.hall.live() if hasattr(self, "hall") else []
        self.hall = Hall(Games(self.engine), clock=lambda: self.witness.now)
        self.hall.check = self.ask_discord
        self.hall.listeners.append(self.witness.see)
        self.runner.run(self.hall.resume())
        assert {t.id: (t.seats, t.crowd) for t in self.hall.live()} == {
            t.id: (t.seats, t.crowd) for t in before
        }

    @invariant()
    def the_promises_hold(self):
        assert not self.witness.breaches, self.witness.breaches[0]
        seated = [
            seat.user_id
            for table in self.hall.live()
            for seat in table.seats
            if seat.user_id and not seat.left
        ]
        assert len(seated) == len(set(seated)), "sits who may not"
        if self.witness.erased:
            with closing(sqlite3.connect("avalon.db")) as db:
                names = [
                    name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
                ]
                stored = str([db.execute(f"SELECT * FROM {name}").fetchall() for name in names])
            assert not [user for user in self.witness.erased if str(user) in stored], "an erased id is stored"


def run(runs):
    asyncio.run(migrating.migrate(database.file_url(Path("empty.db"))))
    chosen = settings(
        max_examples=runs, stateful_step_count=40, phases=[Phase.generate], report_multiple_bugs=False
    )
    run_state_machine_as_test(Seats, settings=chosen)


@pytest.fixture(autouse=True)
def _same_deals_in_each_run(monkeypatch, chance):
    """Hypothesis makes a failing run again."""
    begin = Seats.__init__
    monkeypatch.setattr(Seats, "__init__", lambda self: chance.seed(0) or begin(self))


def test_the_promises_hold_after_every_step():
    run(RUNS)


async def nothing(*_):
    pass


FAULTS = {
    "sits who may not": ("bot.model.lobby.crowd.Crowd.is_removed", lambda *_: False),
    "an erased id is stored": ("bot.store.people.erasures.check_may_store", nothing),
    "rated without their own act": ("bot.tables.lobby.lobby._without_old_asking", lambda table, now: table),
    "no result": ("bot.tables.play.endings.votes_to_abandon", lambda table: 3),
    "saw another's role": ("bot.tables.seats.motions.voters", lambda table: set(table.people)),
}


@pytest.mark.long
@pytest.mark.parametrize("promise", FAULTS)
def test_a_planted_fault_is_caught(monkeypatch, promise):
    monkeypatch.setattr(*FAULTS[promise])
    with pytest.raises(AssertionError, match=promise):
        run(200)
