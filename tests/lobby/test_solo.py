"""A game against computers in a DM, with its hints and its coach."""

from random import Random

import pytest

from bot.engine import view
from tests.clock import DAY
from tests.club import Party, labels, pictures, private_answer, text
from tests.scenario import random_move


async def solo(club, person, **options):
    answer = private_answer(await person.slash(club.channel(), "avalon solo", **options))
    return await found(club, person), answer


async def found(club, person):
    table = Party(club, person.user.dm_channel, [person.user])
    if (table_id := club.env.bot.hall.find(table.channel.id)) is not None:
        table.id = table_id
        table.seats = [person.user if seat.user_id else None for seat in (await table.stored()).seats]
    return table


async def play_out(table):
    rng = Random(0)
    while (state := await table.state()).prompt:
        move = random_move(state, rng)
        await table.move(move.seat, *move.picks)


async def test_one_command_deals_a_game_that_outlasts_a_restart_and_counts_for_its_player_alone(club):
    ann, bob = club.member("Ann"), club.member("Bob")
    table, answer = await solo(club, ann, players=6, play="Percival", level="casual")
    assert "in your DMs" in text(answer)
    assert "You are: Percival" in table.story.replace("*", "")
    await club.env.advance_time(20 * DAY)
    await club.restart()
    assert "is Evil" not in text(await table.click(table.host, "Hint"))
    await play_out(table)
    stored = await table.stored()
    assert pictures(table.live)
    assert (len(stored.seats), stored.level, stored.rated) == (6, "casual", False)
    assert "With computers" in text(private_answer(await ann.slash(club.channel(), "avalon stats")))
    assert "With computers" not in text(
        private_answer(await bob.slash(club.channel(), "avalon stats", player=ann))
    )
    await table.click(table.host, "Play again")
    again = await (await found(club, ann)).stored()
    assert (again.id != stored.id, again.game.deal.characters[again.people[0]]) == (True, "percival")


async def test_a_second_game_asks_first_and_works_from_the_dm(club):
    ann = club.member("Ann")
    first, _ = await solo(club, ann)
    question = private_answer(await ann.user.slash("avalon solo", players=7))
    assert not (await first.stored()).over
    await first.click(ann.user, "End it and start", question)
    assert (await first.stored()).over
    assert len((await (await found(club, ann)).stored()).seats) == 7


@pytest.mark.parametrize(
    ("options", "words"),
    [({"play": "squire"}, "do not know"), ({"play": "oberon"}, "no Oberon"), ({}, "Privacy Settings")],
)
async def test_what_stands_in_the_way_is_said(club, options, words):
    club.close_dms(ann := club.member("Ann"))
    table, answer = await solo(club, ann, **options)
    assert (words in text(answer), table.id) == (True, None)


async def test_everything_typed_is_heard_and_a_check_is_told_in_the_story(club):
    table, _ = await solo(club, club.member("Ann"))
    await table.host.send_dm("whom do you suspect?")
    assert "whom do you suspect?" in text(table.live)
    assert not [
        call
        for call in club.calls("POST", "/messages")
        if call.json and call.json["allowed_mentions"].get("users")
    ]


async def test_erasure_ends_it(club):
    table, _ = await solo(club, ann := club.member("Ann"))
    await table.click(ann.user, "Erase me", private_answer(await ann.user.slash("avalon forget")))
    stored = await table.stored()
    assert (stored.over, stored.user_ids) == (True, set())


async def test_the_coach_is_for_players_and_plays_on_from_a_moment_with_a_new_deal(club):
    table = await club.game()
    assert "Hint" not in labels(table.live)
    await table.quest("success")
    await table.quest("fail")
    await table.quest("success")
    await table.propose("evil")
    await table.vote()
    state = await table.state()
    traitor = next(seat for seat in state.team if state.sides[seat] == "evil")
    for seat in state.team:
        await table.move(seat, "success")
    await table.move(state.dagger, state.deal.characters.index("servant"))
    assert "those who played" in text(await table.click(club.member("Zed"), "Coach me"))
    person = table.seats[traitor]
    advice = await table.click(person, "Coach me")
    assert "An expert: play **Fail**" in text(advice)
    await table.click(person, custom_id=f"playon:{table.id:x}:{state.prompts}:0", message=advice)
    alone = await found(club, person)
    assert "about to begin" in text(alone.posts[-3]), "the earlier quests are not posted again"
    now = view(await alone.state(), traitor)
    assert (now.results, now.team, now.character) == (
        state.results,
        state.team,
        state.deal.characters[traitor],
    )
    await play_out(alone)
    assert "Quest 1" not in text(await alone.click(alone.host, "Coach me"))
    assert "With computers" not in text(await table.slash(person, "stats"))
