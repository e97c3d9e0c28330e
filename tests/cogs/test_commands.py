"""Where the slash commands work, and how they get to Discord."""

import pytest

from tests.club import controls, private_answer, text

OPTIONS = {"claim": {"player": "Ann", "side": "good"}}


async def test_commands_that_need_a_server_say_so_in_a_dm(club):
    user = club.member("Ann").user
    answers = {}
    for name in (name.split()[1] for name in user.available_commands()):
        answers[name] = text(private_answer(await user.slash(f"avalon {name}", **OPTIONS.get(name, {}))))
    refused = {name for name, said in answers.items() if "channel of a server" in said}
    assert refused == {"new", "call", "plan", "leaderboard", "recap", "settings"}


async def test_a_person_erases_themselves_from_a_dm(club):
    table = await club.lobby(3)
    user = table.people[1].user
    question = private_answer(await user.slash("avalon forget"))
    done = private_answer(await user.click(question, custom_id=controls(question)[0]["custom_id"]))
    assert "You are erased" in text(done)
    assert [seat.name for seat in (await table.stored()).seats] == ["Ann", "Cy"]


@pytest.mark.parametrize(("status", "code", "tries"), [(400, 50035, 1), (403, 50001, 1), (503, 0, 2)])
async def test_a_sync_is_tried_again_only_if_that_can_help(club, errors, status, code, tries):
    club.env.inject_error("PUT", "/applications/*/commands", status=status, code=code, times=1)
    before = len(club.env.http_requests)
    await club.restart()
    await club.env.advance_time(60)
    assert len(club.calls("PUT", "/commands", before)) == tries
    assert len(errors) == 1
    errors.clear()


async def test_the_commands_fit_in_every_language(club):
    """Discord counts each text in its longest translation."""

    def size(part):
        texts = (
            [part.get(key, ""), *(part.get(f"{key}_localizations") or {}).values()]
            for key in ("name", "description")
        )
        longest = [max(map(len, each)) for each in texts]
        assert max(longest) <= 100
        inner = [*part.get("options", ()), *part.get("choices", ())]
        return sum(longest) + len(str(part.get("value", ""))) + sum(map(size, inner))

    (command,) = club.calls("PUT", "/commands")[-1].json
    assert set(command["description_localizations"]) == {"de", "es-ES", "es-419", "fr", "hu"}
    assert 2000 < size(command) <= 8000
