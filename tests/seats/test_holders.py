"""Each act goes to whoever made it, through any changes of seat."""

import re
import runpy
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec
import pytest
import sqlalchemy as sa
from msgspec.structs import replace

from bot.delivery import scenes
from bot.engine import Move
from bot.engine.kinds import CLAIM, CLAIMED
from bot.engine.view import unanswered
from bot.model.people import Actor, Seat
from bot.model.table import Snapshot
from bot.store import database, migrating, schema
from bot.store.games import Games
from bot.tables.play import playing
from bot.tables.seats import handover, seating
from bot.ui.catalogue import LANGUAGES, catalogue
from bot.ui.past.debrief import debrief
from bot.ui.past.history import history
from bot.ui.past.record import record
from bot.ui.pictures.board import board
from bot.ui.pictures.chart import Moment
from bot.ui.play.role import prompt_dm, role
from tests.club import NAMES
from tests.frozen.files import unpack
from tests.scenario import FIVE, Scenario, position, random_game, random_move
from tests.tables_for_tests import debrief_of, table_of
from tests.ui.test_limits import assert_fits, every_page, longest_game

SAY = catalogue()
MOMENTS = (Moment(0, (0.4,) * 10),)
MARKS = {"person": "", "computer": " _(by computer)_", "deadline": " _(timed out)_"}


def seated(state, names=NAMES):
    seats = range(state.setup.players)
    return table_of(state, tuple(Seat(100 + n, names[n], first_user_id=100 + n) for n in seats))


def give(table, seat, name="Zed", user_id=7):
    table = handover.to_computer(table, seat, left=True)
    return handover.to_person(table, Actor(user_id, name, 0), seat, "replaced")


def play(table, seat, kind, *picks, by="person"):
    return playing.play(table, Move(seat, kind, picks), by)


def words(*screens):
    return "\n".join(b for screen in screens for b in screen.blocks if isinstance(b, str)).replace("\\", "")


def debrief_words(table):
    return words(*every_page(lambda page: debrief_of(table, page)))


def public_words(table):
    story = scenes.story(table, SAY)
    posts = filter(None, map(story.result, range(story.last)))
    return words(*posts, story.live(), record(scenes.scene(table, SAY)))


def finish(table):
    while not table.over:
        question = table.game.prompt.question
        for seat in question.asked:
            picks = ("reject",) if question.move == "vote" else range(question.count)
            table = play(table, seat, question.move, *picks)
    return table


def test_a_newcomer_is_not_blamed_for_a_card_that_was_down_or_a_lie_also_after_a_forget():
    table = play(seated(Scenario().send(1, 3).state), 3, "card", "fail")
    table = give(play(table, 3, CLAIM, 2, "evil"), 3)
    table = play(play(table, 3, CLAIM, 2, "good"), 1, "card", "success")
    for kept, earlier, credit in (
        (table, "Di", "the stats of Di"),
        (seating.forget(table, 103), "Earlier player (4)", "nobody’s stats"),
    ):
        told = debrief_words(finish(kept))
        assert f"**Fail**: {earlier}\n" in told
        assert f"{earlier} says that Cy is **Evil**. **A lie.**" in told
        assert "✅ Zed says that Cy is **Good**" in told
        assert f"✅ Ann, Bob, Cy, {earlier}, Ed" in public_words(kept)
        note = f"{earlier}, then Zed. The result goes to {credit}."
        assert note in told
        assert note in words(scenes.story(finish(kept), SAY).live())


def test_an_earlier_player_is_told_from_a_newcomer_of_the_same_name():
    table = give(seated(Scenario().quest({3: "fail"}).state), 3, "Di")
    assert "**Fail**: Di (earlier in seat 4)" in debrief_words(finish(table))


def test_nothing_shows_who_was_late_or_changed_a_card_until_the_game_is_over():
    riding = seated(Scenario().send(1, 3).state)
    late = [play(play(riding, 1, "card", "success"), 3, "card", "fail", by=by) for by in MARKS]
    assert len(set(map(public_words, late))) == 1
    assert "**Fail**: Di _(timed out)_" in debrief_words(finish(late[-1]))

    kept = give(play(riding, 3, "card", "fail"), 3)
    changed = play(give(play(riding, 3, "card", "success"), 3), 3, "card", "fail")
    kept, changed = (play(table, 1, "card", "success") for table in (kept, changed))
    assert public_words(kept) == public_words(changed)
    assert "**Fail**: Zed" in debrief_words(finish(changed))


def test_a_catch_up_marks_what_was_done_for_a_person_but_not_a_knights_own_move():
    table = seated(Scenario().state)
    table = play(
        replace(table, seats=(*table.seats[:4], Seat(None, "Sir Kay"))), 0, "propose", 0, 1, by="deadline"
    )
    for seat, by in enumerate(("person", "deadline", "computer", "person", "computer")):
        table = play(table, seat, "vote", "reject", by=by)
    told = words(prompt_dm(scenes.scene(table, SAY, 1), table.game.prompt.question, 0))
    assert "Ann _(timed out)_ proposed Ann and Bob" in told
    assert "Ann, Bob _(timed out)_, Cy _(by computer)_, Di, Sir Kay" in told


def test_the_debrief_names_whom_the_dagger_struck():
    told = debrief_words(seated(Scenario(FIVE).succeed(3).do(4, "assassinate", 1).state))
    assert "Ed named **Bob** as Merlin.\n> Bob was **Percival**.\n> Ann was **Merlin**." in told


def test_a_hungarian_line_that_opens_with_its_quest_is_no_list_item():
    table = finish(seated(Scenario(FIVE, "lady").succeed(2).do(4, "lady", 2).state))
    assert "> 2.\u00a0küldetés" in words(debrief_of(table, 1, "hu"))


def test_an_ending_after_redemption_mentions_it():
    table = seated(position("redeem"))
    (arthur,) = table.game.prompt.legal
    table = play(table, arthur, "redeem", *(s for s, side in enumerate(table.game.sides) if side == "evil"))
    while not table.over:
        table = playing.play(table, random_move(table.game, Random(0)), "person")
    assert "Good is redeemed" in words(scenes.story(table, SAY).live())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_fits_and_can_be_reached_when_every_seat_has_changed_hands(language):
    *_, state, last = longest_game()
    table = seated(state, ["*" * 32] * 10)
    for number in range(13):
        table = give(table, number % 10, "*" * 30 + str(number), number + 1)
    events = tuple(e for at, e in enumerate(last.events) if at % 8 == 0 or not CLAIMED.matches(e))
    table, verdicts = (
        replace(table, game=replace(last, events=events)),
        ["mistake"] * sum(map(CLAIMED.matches, events)),
    )
    spectator = scenes.scene(table, catalogue(language))
    assert_fits(scenes.story(table, catalogue(language)).live())
    for page in every_page(lambda page: record(spectator, page)):
        assert_fits(page)
    pages = every_page(
        lambda page: debrief(spectator, page, MOMENTS, verdicts, None, may_post=False, may_void=False)
    )
    offered = set()
    for page in pages:
        assert_fits(page)
        offered |= {button.id.rpartition(":")[2] for button in page.blocks[-2].buttons}
    assert offered == set(map(str, range(len(pages))))


class StoredMove(NamedTuple):
    version: int
    move: Move
    mover: str


def with_holders(table, stored):
    """As the migration works them out."""
    migration = runpy.run_path(Path(__file__).parents[2] / "migrations/versions/r0006_makers.py")
    snapshot = msgspec.json.decode(msgspec.json.encode(table))
    moves = [migration["Stored"](version, move.seat, move.kind, mover) for version, move, mover in stored]
    sat = {guest.seat for guest in table.guests_of("sat")}
    found = migration["makers"](migration["Older"](table.version, snapshot, table.seats, sat, moves))
    read = msgspec.json.decode(msgspec.json.encode(snapshot | found), type=Snapshot)
    return replace(table, successions=read.successions, stand_ins=read.stand_ins)


def game_with_hand_overs(seed, rate):
    """Gives the last table, and each stored move with its prompt, its quest and whose seat it was."""
    rng = Random(seed)
    table, stored, people = seated(next(random_game(seed))), [], {}
    while not table.over:
        before, seat = table, rng.randrange(len(table.seats))
        if rng.random() < rate:
            back = [guest.user_id for guest in table.guests_of("sat") if guest.seat == seat]
            user_id = rng.choice([*back, 1000 + table.version])
            table = give(table, seat, table.names_of_players().get(user_id, f"N{user_id}"), user_id)
        else:
            move, mover = random_move(table.game, rng), rng.choices(list(MARKS), (8, 1, 1))[0]
            if rng.random() < 0.05:
                move, mover = Move(seat, CLAIM, ((seat + 1) % len(table.seats), "good")), "person"
            elif seat in table.game.answers and len(legal := table.game.prompt.legal[seat]) > 1:
                move = Move(seat, move.kind, (rng.choice(legal),))
            table = playing.play(table, move, mover)
            if table is before:
                continue
            stored.append(StoredMove(table.version + 1, move, mover))
            people[stored[-1]] = before.game.prompts, before.seats[move.seat].name
        table = replace(table, version=table.version + 1)
    return table, stored, people


def acts(stored, people):
    """Who made each card, claim and proposal, by the stored moves, in the order in which they are told."""
    final = {}
    for made in stored:
        prompt, name = people[made]
        key = (prompt, made.move.seat) if made.move.kind != CLAIM else (prompt, made.version)
        final[made.move.kind, *key] = (made.move.picks, name + MARKS[made.mover])
    return {kind: [(key[1], *final[key]) for key in sorted(final) if key[0] == kind] for kind, *_ in final}


def told_cards(table):
    quests = re.findall(r"\*\*Quest \d \w+\*\*\n((?:> [^:\n]+: .*\n)+)", debrief_words(table) + "\n")
    lines = [re.findall(r"^> \**([\w ]+)\**: (.*)", quest, re.M) for quest in quests]
    return [[(card, name) for card, names in quest for name in names.split(", ")] for quest in lines]


def stored_cards(made):
    quests = {}
    for prompt, (card,), name in made.get("card", ()):
        quests.setdefault(prompt, []).append((SAY.word(card), name))
    return list(quests.values())


def recorded(table):
    spectator = scenes.scene(table, SAY)
    return words(*every_page(lambda page: record(spectator, page)))


def told_and_made(table, made):
    """Pair each name in the Debrief's cards, and in the Record's claims and votes, with the true one."""
    for told, true in zip(told_cards(table), stored_cards(made), strict=True):
        for (card, name), (true_card, true_name) in zip(
            *(sorted(x, key=lambda c: c[0]) for x in (told, true)), strict=True
        ):
            assert card == true_card
            yield name, true_name
    speakers = re.findall(r"^💬 (.+) says that ", pages := recorded(table), re.M)
    yield from zip(speakers, (name for *_, name in made.get(CLAIM, ())), strict=True)
    votes = re.findall(
        r"^👑 (.+) proposed .*\n(?:(?!👑.* proposed ).*\n)*?-# ✅ (.*)\n-# ❌ (.*)", pages, re.M
    )
    ends = [prompt for prompt, *_ in made["propose"][1:]] + [10**6]
    spans = [(start, name, end) for (start, _, name), end in zip(made["propose"], ends, strict=True)]
    voted = [
        (start, name, end) for start, name, end in spans if any(start < p < end for p, *_ in made["vote"])
    ]
    for (leader, *sides), (start, name, end) in zip(votes, voted, strict=True):
        yield leader, name
        for told, word in zip(sides, ("approve", "reject"), strict=True):
            cast = [(p, name) for p, picks, name in made["vote"] if start < p < end and picks == (word,)]
            if len({p for p, *_ in made["vote"] if start < p < end}) == 1:  # none voted early, out of order
                yield from zip(told.split(", "), [name for _, name in cast] or ["nobody"], strict=True)


@pytest.mark.parametrize("seed", range(15))
def test_the_debrief_and_the_record_agree_with_the_stored_moves(seed):
    table, stored, people = game_with_hand_overs(seed, 0.1)
    pairs = list(told_and_made(table, acts(stored, people)))
    assert table.successions
    assert [told for told, _ in pairs] == [true for _, true in pairs]


def test_a_game_stored_without_its_holders_is_mostly_right_and_never_blames_another():
    right = unnamed = 0
    for seed in range(15):
        table, stored, people = game_with_hand_overs(seed, 0.03 if seed % 3 else 0.15)
        named = tuple(guest for guest in table.guests if guest.kind != "named")
        older = replace(table, successions=(), stand_ins=(), guests=named, notices=table.notices[-12:])
        for told, true in told_and_made(with_holders(older, stored), acts(stored, people)):
            assert told == true or re.sub(r"^Seat \d+", true.split()[0], told) == true, seed
            right, unnamed = right + (told == true), unnamed + (told != true)
    assert right > unnamed > 0


async def test_a_seat_that_changed_hands_in_a_database_of_the_release_keeps_its_first_player():
    url = database.file_url(unpack("0003"))
    await migrating.migrate(url)
    engine = database.connect(url)
    async with engine.connect() as db:
        table_ids = list(await db.scalars(sa.select(schema.tables.c.id)))
    tables = await Games(engine).load_all(table_ids)
    await engine.dispose()
    (table,) = (table for table in tables if table.successions)
    for seat in unanswered(table.game):
        table = play(table, seat, "vote", "approve")
    assert re.search(r"Di proposed Ann and Zed.*\n[^#]*Ed _\(by computer\)_", public_words(table))
    assert any("Ed _(timed out)_ picked a team" in public_words(t) for t in tables if t.stand_ins)


def test_a_role_the_board_and_history_name_everybody_who_has_had_a_seat():
    game = Scenario(FIVE, "excalibur").propose(1, 3)
    game.do(0, "give_excalibur", 1).vote().play({3: "fail"}).do(1, "use_excalibur", 3)
    table = give(seated(game.state), 3)
    assert "Di › Zed" in words(role(scenes.scene(table, SAY, 1)))
    assert board(scenes.scene(table, SAY)).drawing.players[3].name == "Di › Zed"
    table = give(table, 3, "Yan", 8)
    assert scenes.scene(table, SAY).names.drawable_in_turn(3) == "Di › … › Yan"
    over = scenes.public(replace(finish(give(give(seated(Scenario().state), 3), 3, "Yan", 8)), ended_at=1))
    assert "Di › Zed › Yan" in words(history([over], 1, None, None, SAY))
