"""The lobby, and the opening post that it becomes."""

from bot.engine.dealing import SIDES, advice, refusals
from bot.engine.errors import Refusal
from bot.engine.registry import RULESETS
from bot.engine.state import FEWEST_PLAYERS, MOST_PLAYERS, Setup
from bot.model.public import PublicTable
from bot.ui.catalogue import Catalogue
from bot.ui.controls import (
    Verb,
)
from bot.ui.names import Names
from bot.ui.narration import cast_list
from bot.ui.notices import why_closed
from bot.ui.scene import Scene
from bot.ui.screen import GOLD, Button, Divider, Screen, Style, button, lines, row, screen


def lobby(table: PublicTable, say: Catalogue) -> Screen:
    if table.over:
        return screen(lines(say("lobby-closed"), why_closed(table, say)))
    names = Names(table.seats, say)
    seated = len(table.seats)
    saved = [guest.user_id for guest in table.guests_of("saved") if table.seat_of(guest.user_id) is not None]
    invited = [guest.user_id for guest in table.guests_of("invited") if table.seat_of(guest.user_id) is None]

    def offer(verb: Verb, style: Style = "secondary") -> Button:
        return button(say, table.id, verb, style=style)

    return screen(
        lines(
            say("lobby-title", count=seated, most=MOST_PLAYERS),
            say("lobby-needs", missing=max(0, FEWEST_PLAYERS - seated)),
        ),
        lines(
            *(
                say(
                    "lobby-host" if seat.host else "lobby-seat",
                    number=number + 1,
                    # Only a mention can ping somebody whose seat was saved for them.
                    name=names.mention(number) if seat.user_id in saved else names.marked(number),
                )
                for number, seat in enumerate(table.seats)
            )
        ),
        say("lobby-invited", users=say.join(f"<@{user}>" for user in invited)) if invited else None,
        Divider(),
        plan(table, say),
        row(offer(Verb.JOIN, "success"), offer(Verb.LEAVE_LOBBY), offer(Verb.START, "primary")),
        row(
            offer(Verb.SETTINGS),
            offer(Verb.ADD_COMPUTER),
            offer(Verb.DROP_COMPUTER) if any(s.knight for s in table.seats) else None,
        ),
        accent=GOLD,
        pings=dict.fromkeys([*invited, *saved]),
    )


def too_few(refusal: Refusal, table_id: int, say: Catalogue) -> Screen:
    """Refuse to start, and offer to fill the empty seats with computers."""
    return screen(say.refusal(refusal), row(button(say, table_id, Verb.FILL, style="primary")))


def plan(table: PublicTable, say: Catalogue) -> str:
    """List the characters for the present head count, and what speaks against them."""
    setup = table.planned_setup()
    refused = [f"⛔ {say.refusal(refusal)}" for refusal in refusals(setup)]
    advised = [f"-# 💡 {say.refusal(word)}" for word in advice(setup)]
    return lines(
        say("lobby-plan", preset=say(f"preset-{table.choice.preset}"), players=setup.players),
        in_play(setup, say),
        say("lobby-pace", pace=say(f"pace-{table.pace}")),
        *(refused or advised),
    )


def in_play(setup: Setup, say: Catalogue) -> str:
    ruleset = RULESETS[setup.ruleset]
    characters = ruleset.characters
    return lines(
        *(
            say(
                "cast-possible" if ruleset.secret_cast else "cast",
                side=say(f"side-{side}"),
                seats=setup.seats_for(side),
                characters=cast_list((key for key in setup.cast if characters[key].side == side), say),
            )
            for side in SIDES
        ),
        say("cast-options", options=cast_list(setup.options, say)) if setup.options else None,
    )


def opening(scene: Scene) -> str:
    setup = scene.view.setup
    order = ", ".join(f"{seat + 1}\u00a0{scene.names[seat]}" for seat in range(setup.players))
    return lines(scene.say("opening", order=order), in_play(setup, scene.say))
