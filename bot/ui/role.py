"""What one player is told in private: their role, their news and their prompts."""

from bot.engine import View
from bot.engine.dealing import SIDES
from bot.engine.registry import RULESETS
from bot.engine.state import TABLE, Question
from bot.tables.suggestions import takes_suggestions
from bot.ui.narration import about, narrate_all
from bot.ui.prompts import prompt_controls, prompt_text, suggested
from bot.ui.scene import Scene
from bot.ui.screen import (
    Block,
    Button,
    Divider,
    Link,
    Row,
    Screen,
    control,
    direct_message,
    latest_that_fit,
    lines,
    row,
    screen,
)
from bot.ui.status import status

# A player knows what card they played. Repeating it would only put it on a screen that others may see.
_OWN_DOING = "played"
_LONGEST_WORD = 16


def news(view: View, since: int = 0) -> list[int]:
    """Where this seat's private events are, from the `since`-th on."""
    events = enumerate(view.events)
    return [at for at, event in events if event.audience != TABLE and event.kind != _OWN_DOING][since:]


def learned(scene: Scene, since: int = 0) -> str:
    view = scene.view
    return lines(
        *narrate_all(view.events, news(scene.view, since), view.setup.players, scene.names, scene.say)
    )


def claim_offer(scene: Scene, since: int = 0) -> list[Block]:
    """After a check that was made in the open, the same two buttons whatever it showed."""
    checks = [e for at in news(scene.view, since) if (e := scene.view.events[at]).kind == "saw_loyalty"]
    # As many as one quest's plot cards and the Lady can bring.
    checked = [] if scene.reveal else list(dict.fromkeys(check.seats[0] for check in checks[-4:]))
    if not checked:
        return []

    def button(seat: int, side: str) -> Button:
        label = scene.say(f"button-say-{side}")
        # A DM has all its buttons below all its text.
        named = label if len(checked) == 1 else f"{label}: {scene.names.label(seat)}"
        return Button(named, control("claim", scene.table_id, seat, side))

    offer = scene.say("claim-offer", name=scene.names.of(checked))
    return [offer, *(Row(tuple(button(seat, side) for side in SIDES)) for seat in checked)]


def just_seen(scene: Scene, since: int) -> str:
    """For a receipt, which may be on a shared screen: only what the player was openly shown."""
    view = scene.view
    seen = [at for at in news(view, since) if view.events[at].kind in ("saw_loyalty", "saw_card")]
    told = narrate_all(view.events, seen, view.setup.players, scene.names, scene.say)
    # Padded, or the spoiler's width would show the card.
    padding = ("·" * (_LONGEST_WORD - len(scene.say.words(view.events[at].words))) for at in seen)
    return lines(*(f"||{line} {pad}||" for line, pad in zip(told, padding, strict=True)))


def role(scene: Scene) -> Screen:
    return screen(*_role(scene), *claim_offer(scene), row(_table_link(scene)))


def role_dm(scene: Scene) -> Screen:
    return direct_message(_heading(scene, "dm-role"), *_role(scene), row(_table_link(scene)))


def news_dm(scene: Scene, since: int) -> Screen:
    told = learned(scene, since) or scene.say("event-no_news")
    return direct_message(
        _heading(scene, "dm-news"),
        told,
        *claim_offer(scene, since),
        row(_table_link(scene), scene.button("role")),
    )


def prompt_dm(scene: Scene, question: Question, since_prompt: int | None = None) -> Screen:
    """With `since_prompt`, it first tells what has happened since that prompt was put."""
    view = scene.view
    heading = _heading(scene, "dm-prompt")
    asking = lines(
        prompt_text(scene, question),
        suggested(scene, question) if takes_suggestions(question) else None,
        status(scene),
    )
    summary = None
    if since_prompt is not None:
        start = [0, *(at for at, event in enumerate(view.events) if event.kind == "asked")][since_prompt]
        public = [at for at in range(start, len(view.events)) if view.events[at].audience == TABLE]
        title = scene.say("dm-summary") + "\n"
        told = narrate_all(view.events, public, view.setup.players, scene.names, scene.say)
        summary = title + latest_that_fit(told, heading, title, asking) if told else None
    return direct_message(
        heading,
        summary,
        asking,
        *prompt_controls(scene, question),
        row(_table_link(scene), scene.button("role")),
    )


def closed_prompt_dm(scene: Scene, quest: int) -> Screen:
    return direct_message(scene.say("dm-closed", channel=f"<#{scene.channel_id}>", quest=quest))


def plain_dm(scene: Scene) -> Screen:
    """In place of a DM that could not be put into words."""
    return direct_message(_heading(scene, "dm-plain"), row(_table_link(scene), scene.button("role")))


def unreachable(scene: Scene, seats: list[int]) -> Screen:
    """The one public word to players whose DMs are closed."""
    text = scene.say("unreachable", seats=scene.names.mentions(seats))
    return screen(text, row(scene.button("role", style="primary")), pings=scene.names.users(seats))


def _heading(scene: Scene, key: str) -> str:
    """Long enough to fill a lock screen's preview, and the same for every character."""
    return scene.say(key, channel=f"<#{scene.channel_id}>", quest=scene.view.quest)


def _role(scene: Scene) -> list[Block | None]:
    view, say = scene.view, scene.say
    assert view.character and view.side
    own_rules = [rule for rule in RULESETS[view.setup.ruleset].rules if view.character in rule.words]
    options = [option for rule in own_rules for option in rule.options if option in view.setup.options]
    return [
        lines(
            say("role-title", character=say.word(view.character)),
            say("role-side", side=say(f"side-{view.side}")),
            about(view.character, view.setup.ruleset, say),
            *(f"**{say.word(option)}**: {about(option, view.setup.ruleset, say)}" for option in options),
        ),
        Divider(),
        lines(say("role-knows"), learned(scene) or say("role-knows-nothing")),
        say(f"role-goal-{view.side}", dagger="yes" if view.dagger_in_play else "no"),
        say("role-fail-custom") if view.side == "evil" and scene.names.has_knights else None,
        say("role-never-show"),
    ]


def _table_link(scene: Scene) -> Link:
    return Link(
        scene.say("button-table"), f"https://discord.com/channels/{scene.guild_id}/{scene.channel_id}"
    )
