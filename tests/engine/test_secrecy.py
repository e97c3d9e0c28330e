"""Twin games that differ only in what one viewer cannot know must look the same to that viewer."""

from itertools import zip_longest
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.engine import IllegalMove, Move, apply, start, view
from bot.engine.dealing import deal
from bot.engine.presets import Choice
from bot.engine.view import unanswered
from bot.model.people import Seat
from bot.model.table import Table
from bot.ui import role
from bot.ui.catalogue import catalogue
from bot.ui.record import record
from bot.ui.scene import scene
from bot.ui.story import Story
from tests.scenario import random_move, random_setup

# Where the rules tell somebody a secret. The twins may part here, and nowhere else.
DISCLOSURES = {
    *("asked assassinate", "asked aim", "asked recruit"),  # who has the dagger
    *("asked redeem", "redeemed", "not_redeemed"),  # that Arthur is in play, and who he is
    *("recruited", "not_recruited", "revealer_shown", "played_face_up", "betrayed"),
    *("saw_loyalty", "saw_loyalty_covertly", "saw_card"),
    "cards_shown",  # after Excalibur or the trap, the count tells something of whose card was whose
}


def as_table(state):
    seats = tuple(Seat(100 + seat, f"Player {seat}") for seat in range(state.setup.players))
    return Table(id=1, guild_id=2, channel_id=3, opened_at=0, seats=seats, choice=Choice(), game=state)


def shown(state, viewer):
    """The viewer's view, what they are sent, and whose phones chime."""
    table, say = as_table(state), catalogue()
    story = Story(table, say)
    own = scene(table, say, viewer)
    news = [len(role.news(view(state, seat))) for seat in range(len(table.seats))]
    private = viewer is not None and role.role_dm(own)
    return own.view, story.last, story.live(), story.result(story.last - 1), record(own), private, news


def twin_of(state, viewer, rng):
    """Another deal that starts the same for the viewer."""
    for _ in range(300):
        twin = start(replace(deal(state.setup, rng), leader=state.deal.leader, decks=state.deal.decks))
        if view(twin, viewer) == view(state, viewer):
            return twin
    return state


def twin_answers(twin, answers, viewer, rng):
    """The same answers, but secret ones dealt out anew among those who could have given them."""
    question = twin.prompt.question
    if not question.asked:
        return {unanswered(twin)[0]: picks for picks in answers.values()}
    others = [seat for seat in answers if seat != viewer]
    if question.move == "show_loyalty":
        return answers | {seat: (rng.choice(twin.prompt.legal[seat]),) for seat in others}
    for _ in range(30 if question.move == "card" else 0):
        mixed = answers | dict(
            zip(others, rng.sample([answers[s] for s in others], len(others)), strict=True)
        )
        if all(mixed[seat][0] in twin.prompt.legal[seat] for seat in mixed):
            return mixed
    return answers


def first_difference(state, twin, viewer):
    for pair in zip_longest(view(state, viewer).events, view(twin, viewer).events):
        if pair[0] != pair[1]:
            return {f"asked {e.words[0]}" if e.kind == "asked" else e.kind for e in pair if e}
    return set()


def assert_twins_look_alike(seed):
    """Gives how many prompts were compared between games that really differ."""
    rng = Random(seed)
    state = start(deal(random_setup(rng), rng))
    viewer = rng.choice([None, *range(state.setup.players)])
    twin = twin_of(state, viewer, rng)
    compared = 0
    first_news = [shown(game, viewer)[-1] for game in (state, twin)]

    def since_the_deal(game, first):
        *rest, news = shown(game, viewer)
        return rest, [now > then for now, then in zip(news, first, strict=True)], news

    while state.prompt and twin.prompt and not first_difference(state, twin, viewer) & DISCLOSURES:
        ours, theirs = since_the_deal(state, first_news[0]), since_the_deal(twin, first_news[1])
        assert ours[:2] == theirs[:2]
        first_news = [ours[2], theirs[2]]
        compared += state.deal != twin.deal

        question, asked = state.prompt.question, list(state.prompt.legal)
        answers = {}
        while len(answers) < len(asked):
            move = random_move(state, rng)
            answers[move.seat] = move.picks
            state, _ = apply(state, move)
        try:
            for seat, picks in twin_answers(twin, answers, viewer, rng).items():
                twin, _ = apply(twin, Move(seat, question.move, picks))
        except IllegalMove:
            break  # what was played rules the twin out, and the viewer can work that out too
    return compared


@settings(max_examples=120)
@given(st.integers(0, 2**32))
def test_what_a_viewer_cannot_know_changes_nothing_for_them(seed):
    assert_twins_look_alike(seed)


def test_the_twins_really_differ_and_last():
    assert sum(assert_twins_look_alike(seed) for seed in range(20)) > 100


@settings(max_examples=60)
@given(st.integers(0, 2**32))
def test_an_answer_stays_hidden_while_its_prompt_is_open(seed):
    rng = Random(seed)
    state = start(deal(random_setup(rng), rng))
    while state.prompt:
        move = random_move(state, rng)
        after, _ = apply(state, move)
        if len(unanswered(state)) > 1:
            # Another answer; and where answers are secret, from another seat too.
            other = random_move(state, rng)
            if state.prompt.question.secret or other.seat == move.seat:
                twin, _ = apply(state, other)
                for viewer in {None, *range(state.setup.players)} - {move.seat, other.seat}:
                    assert view(after, viewer) == view(twin, viewer)
                assert Story(as_table(after), catalogue()).live() == Story(as_table(twin), catalogue()).live()
        state = after
