"""The lobby, and the opening post that it becomes."""

from bot.engine.dealing import SIDES, advice, character_with_dagger, refusals, usual_dagger_holder
from bot.engine.errors import Refusal
from bot.engine.presets import Choice
from bot.engine.registry import HOUSE_RULES, RULESETS
from bot.engine.state import FEWEST_PLAYERS, MOST_PLAYERS, Setup, Side
from bot.model.public import PublicTable
from bot.ui.catalogue import Catalogue
from bot.ui.controls import Verb
from bot.ui.help.controls import Help
from bot.ui.lobby import night
from bot.ui.lobby.controls import Lobby, SetForRating
from bot.ui.people.names import Names, some_of
from bot.ui.people.spelling import as_text
from bot.ui.play.narration import cast_list
from bot.ui.scene import Scene
from bot.ui.screen import GOLD, Button, Divider, Screen, Style, button, lines, row, screen
from bot.ui.seats.notices import why_closed
from bot.ui.seats.paces import pace_line

_MOST_INVITED = 20  # with whose mentions it still fits a message


def lobby(table: PublicTable, say: Catalogue) -> Screen:
    if table.over:
        return screen(lines(say("lobby-closed"), why_closed(table, say)))
    if table.night:
        return _night(table, say)
    names, setup = Names(table.seats, say), table.planned_setup()
    called = [
        seat.user_id
        for n, seat in enumerate(table.seats)
        if seat.user_id and (seat.called or n in table.unready)
    ]
    called = [] if table.in_person else called
    invited = [m.user_id for m in table.crowd.members if m.invited and m.channel_id == table.channel_id]
    invited = invited[:_MOST_INVITED]
    computers = [number for number, seat in enumerate(table.seats) if seat.knight]
    waiting = table.waiting
    if wrong := faults(table, say):
        standing = lines(wrong, say("lobby-mend"))
    elif table.unready and not _missing(table):
        standing = say("lobby-unready")
    else:
        standing = say("lobby-needs", missing=_missing(table))

    def seated(number: int) -> str:
        seat = table.seats[number]
        # Only a mention can ping somebody whose seat was saved for them.
        name = names.mention(number) if seat.user_id in called else names[number]
        name = f"⏳\u00a0{name}" if number in table.unready else name
        return say("lobby-host", name=name) if seat.host else name

    def offer(verb: Verb, style: Style = "secondary") -> Button:
        return button(say, table.id, verb, style=style)

    return screen(
        lines(
            say("lobby-title-crowd", count=len(table.everybody))
            if waiting
            else say("lobby-title", count=len(table.seats), most=MOST_PLAYERS),
            standing,
        ),
        lines(
            say("lobby-order", names=" → ".join(map(seated, range(len(table.seats)))))
            if table.in_person
            else say("lobby-people", names=", ".join(map(seated, table.people))),
            say("lobby-computers", names=names.listed(computers))
            if computers and not table.in_person
            else None,
            say("lobby-waiting", names=some_of(waiting, say)) if waiting else None,
        ),
        say("lobby-invited", users=say.join(f"<@{user}>" for user in invited)) if invited else None,
        Divider(),
        lines(
            plan(table, say),
            in_play(setup, say),
            None if setup.has(usual_dagger_holder(setup.ruleset)) else dagger(setup, say),
            say(f"room-{table.room}.line") if table.in_person else pace_line(table.pace, table.lengths, say),
            stakes(table, say),
            f"-# {say(f'level-{table.level}')}" if computers else None,
            say("lobby-hears-chat") if table.hears_chat else None,
            None if wrong else advised(setup, say),
        ),
        row(
            offer(Lobby.JOIN, "success"),
            offer(Lobby.LEAVE_LOBBY),
            offer(Lobby.START, "secondary" if wrong or _missing(table) else "primary"),
        ),
        row(button(say, table.id, Help(), "how-to-play"), offer(Lobby.SETTINGS)),
        row(
            None if waiting else offer(Lobby.ADD_COMPUTER),
            offer(Lobby.DROP_COMPUTER) if computers else None,
        ),
        row(
            offer(Lobby.CALL) if table.may_call else None, offer(Lobby.CALL_LIST) if _missing(table) else None
        ),
        accent=GOLD,
        pings=() if table.in_person else dict.fromkeys([*invited, *called]),
    )


def _night(table: PublicTable, say: Catalogue) -> Screen:
    people, host = table.everybody, [seat.owner for seat in table.seats if seat.host]
    return screen(
        lines(say("night-title"), night.scores(table, say)),
        lines(
            say("night-next", count=len(people), names=some_of(people, say, 1200)),
            say("night-host", name=some_of(host, say)) if host else say("night-no-host"),
        ),
        Divider(),
        lines(
            f"**{_choice_name(table.choice, say)}**",
            say(f"room-{table.room}.line") if table.in_person else pace_line(table.pace, table.lengths, say),
            stakes(table, say),
            say("lobby-hears-chat") if table.hears_chat else None,
        ),
        row(
            button(say, table.id, Lobby.JOIN, style="success"),
            button(say, table.id, Lobby.LEAVE_LOBBY),
            button(say, table.id, Lobby.START, style="secondary" if _missing(table) else "primary"),
        ),
        row(
            button(say, table.id, Lobby.SETTINGS),
            button(say, table.id, Lobby.CALL) if table.may_call else None,
        ),
        accent=GOLD,
    )


def cannot_start(table: PublicTable, say: Catalogue) -> Screen:
    """Tell whoever pressed Start all that is wrong, and offer what can mend it."""
    if wrong := faults(table, say):
        return screen(wrong, row(button(say, table.id, Lobby.SETTINGS, style="primary")))
    if missing := _missing(table):
        fill = button(say, table.id, Lobby.FILL, style="primary")
        return screen(say("refusal-too_few", missing=missing), row(fill))
    if table.unready:
        enough = len(table.seats) - len(table.unready) >= FEWEST_PLAYERS
        return screen(
            say("start-unready", names=Names(table.seats, say).of(table.unready)),
            row(
                button(say, table.id, Lobby.START_WITHOUT, "start-without") if enough else None,
                button(say, table.id, SetForRating(False), "unrated"),
            ),
        )
    return screen(say("lobby-needs", missing=0))  # it was mended meanwhile


def faults(table: PublicTable, say: Catalogue) -> str | None:
    """If the mix cannot be dealt, say all that stands in the way of a start, and how to mend it."""
    found = refusals(table.planned_setup())
    if not found:
        return None
    fits = table.choice.next_fit(table.head_count, table.id)
    return lines(
        say("lobby-cannot-start"),
        *(f"• {say.refusal(fault)} {_mend(fault, say)}".rstrip() for fault in found),
        say("lobby-short-too", missing=_missing(table)) if _missing(table) else None,
        say("lobby-fits", players=fits) if fits else None,
    )


def _mend(fault: Refusal, say: Catalogue) -> str:
    key = f"mend-{fault.key}"
    return say(key, **say.details(fault)) if say.has(key) else ""


def _missing(table: PublicTable) -> int:
    return table.head_count - len(table.seats)


def plan(table: PublicTable, say: Catalogue) -> str:
    players = table.head_count
    drawn = "lobby-drawn-anew" if players > FEWEST_PLAYERS else "lobby-drawn"
    return lines(
        say("lobby-plan", preset=_choice_name(table.choice, say), players=players),
        say(drawn) if table.choice.at(players).is_drawn else None,
    )


def _choice_name(choice: Choice, say: Catalogue) -> str:
    return as_text(choice.name) or say(f"preset-{choice.preset}")


def stakes(table: PublicTable, say: Catalogue) -> str:
    if table.will_be_rated:
        return say("lobby-rated")
    return say("lobby-unrated-computers" if table.for_rating and not table.in_person else "lobby-unrated")


def seats_changed(done: str, before: PublicTable, table: PublicTable, say: Catalogue) -> Screen:
    """Answer somebody who has changed the head count, and with it perhaps the mix."""
    redrawn = (
        table.choice.at(table.head_count).is_drawn
        and not table.over
        and table.head_count != before.head_count
    )
    preset = _choice_name(table.choice, say)
    return screen(
        lines(done, say("lobby-redrawn", preset=preset, players=table.head_count) if redrawn else None)
    )


def advised(setup: Setup, say: Catalogue) -> str:
    return lines(*(f"-# 💡 {say.refusal(word)}" for word in advice(setup)))


def dagger(setup: Setup, say: Catalogue) -> str | None:
    """Say who holds the dagger, if it is in play and the cast is public."""
    holder = None if RULESETS[setup.ruleset].secret_cast else character_with_dagger(setup, setup.cast)
    return say("lobby-dagger", character=say.word(holder)) if holder else None


def cast_of(side: Side, setup: Setup, say: Catalogue) -> str:
    ruleset = RULESETS[setup.ruleset]
    characters = ruleset.characters
    return say(
        "cast-possible" if ruleset.secret_cast else "cast",
        side=say(f"side-{side}"),
        seats=setup.seats_for(side),
        characters=cast_list((key for key in setup.cast if characters[key].side == side), say),
    )


def in_play(setup: Setup, say: Catalogue) -> str:
    options = modules(setup)
    return lines(
        *(cast_of(side, setup, say) for side in SIDES),
        say("cast-options", options=cast_list(options, say)) if options else None,
        *(say("cast-house-rule", rule=say.word(word)) for word in setup.options if word in HOUSE_RULES),
    )


def modules(setup: Setup) -> list[str]:
    return [word for word in setup.options if word not in HOUSE_RULES]


def opening(scene: Scene) -> str:
    setup = scene.view.setup
    order = ", ".join(f"{seat + 1}\u00a0{scene.names[seat]}" for seat in range(setup.players))
    table, say = scene.table, scene.say
    typing = "lobby-hears-chat" if table.hears_chat else "opening-type" if scene.names.has_knights else None
    begun = say("opening-solo" if table.solo else "opening", order=order)
    return lines(begun, in_play(setup, say), say(typing) if typing and not table.solo else None)
