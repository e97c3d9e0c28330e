"""What one player is told in private: their role, their news and their prompts."""

from msgspec.structs import replace

from bot.engine.dealing import SIDES
from bot.engine.kinds import DECOY, Secret
from bot.engine.registry import kind_of, move_of, rulebook
from bot.engine.rules.assassination import HOLDS_DAGGER
from bot.engine.state import TABLE, Event, Pick, Question, Side
from bot.engine.view import View
from bot.ui.controls import control_id
from bot.ui.help.explaining import facts_now
from bot.ui.past.controls import Record
from bot.ui.pictures.character import character_card
from bot.ui.play import role_text
from bot.ui.play.controls import Claim, Play
from bot.ui.play.narration import narrate_all
from bot.ui.play.prompts import prompt_controls, prompt_text, receipt, suggested
from bot.ui.play.status import status, urgent
from bot.ui.scene import Scene
from bot.ui.screen import (
    Block,
    Button,
    Divider,
    Link,
    Row,
    Screen,
    direct_message,
    latest_that_fit,
    lines,
    row,
    screen,
)
from bot.ui.seats.controls import Seats
from bot.ui.seats.paces import duration

_MOST_CLAIM_OFFERS = 4  # as many checks as one quest can bring


def is_news(event: Event) -> bool:
    kind = kind_of(event)
    return isinstance(kind, Secret) and kind.is_news


def news(view: View, since: int = 0) -> list[int]:
    """Find where this seat's news is among its events, from the `since`-th on."""
    return [at for at, event in enumerate(view.events) if event.audience != TABLE and is_news(event)][since:]


def _secret_kind(event: Event) -> Secret:
    kind = kind_of(event)
    assert isinstance(kind, Secret)
    return kind


def learned(scene: Scene, since: int = 0) -> str:
    view = scene.view
    return lines(
        *narrate_all(view.events, news(scene.view, since), view.setup.players, scene.names, scene.say)
    )


def claim_offer(scene: Scene, since: int = 0) -> list[Block]:
    """After a check that was made in the open, offer the same two buttons whatever it showed."""
    events = (scene.view.events[at] for at in news(scene.view, since))
    checks = [event for event in events if _secret_kind(event).invites_claim][-_MOST_CLAIM_OFFERS:]
    checked = [] if scene.reveal else list(dict.fromkeys(check.seats[0] for check in checks))
    if not checked:
        return []

    def button(seat: int, side: Side) -> Button:
        label = scene.say(f"button-say-{side}")
        # A DM has all its buttons below all its text.
        named = label if len(checked) == 1 else f"{label}: {scene.names.label(seat)}"
        return Button(named, control_id(scene.table.id, Claim(seat, side)))

    offer = scene.say("claim-offer", name=scene.names.of(checked))
    return [offer, *(Row(tuple(button(seat, side) for side in SIDES)) for seat in checked)]


def just_seen(scene: Scene, since: int) -> str:
    """Tell only what the player was openly shown, because a receipt may be on a shared screen."""
    view = scene.view
    seen = [at for at in news(view, since) if _secret_kind(view.events[at]).on_receipt]
    return lines(*(_with_words_hidden(scene, view.events[at]) for at in seen))


def _with_words_hidden(scene: Scene, secret: Event) -> str:
    """Tell a secret with each word in a spoiler of one width, and nothing outside that depends on it."""
    book, say = rulebook(scene.view.setup), scene.say
    width = max(len(say.word(word)) for word in (*SIDES, *book.cards, *book.characters))
    # Code has letters of one width. A space that could break the line would show in the spoiler's shape.
    padded = (say.word(word).replace(" ", "\u00a0").center(width, "·") for word in secret.words)
    return say(
        f"event-{secret.kind}",
        quest=secret.quest,
        seats=scene.names.of(secret.seats),
        count=len(secret.seats),
        key="",
        words=say.join(f"||`{word}`||" for word in padded),
    )


def role(scene: Scene) -> Screen:
    return screen(*role_blocks(scene), *claim_offer(scene))


def seat_taken(scene: Scene) -> Screen:
    """Tell somebody who has just taken a seat all that it knows."""
    return screen(scene.say("done-take"), *role(scene).blocks, row(scene.button(Record())))


def move_made(scene: Scene, earlier: View, picks: tuple[Pick, ...], *, channel_behind: bool) -> Screen:
    """Give the receipt for a move, with what the player has been shown since the `earlier` view."""
    assert earlier.question
    known = len(news(earlier))
    seen = just_seen(scene, known)
    answer = screen(
        receipt(scene, earlier.question, picks),
        seen,
        *claim_offer(scene, known),
        scene.say("channel-behind") if channel_behind else None,
    )
    return answer if seen else replace(answer, until_prompt_closes=earlier.question.number)


def role_dm(scene: Scene) -> Screen:
    return direct_message(_heading(scene, "dm-role"), *role_blocks(scene), row(_table_link(scene)))


def news_dm(scene: Scene, since: int) -> Screen:
    told = learned(scene, since) or scene.say(f"event-{DECOY.key}")
    return direct_message(
        _heading(scene, "dm-news"),
        told,
        *claim_offer(scene, since),
        row(_table_link(scene), scene.button(Play.ROLE)),
    )


def prompt_dm(scene: Scene, question: Question, since_prompt: int | None = None) -> Screen:
    """Put a prompt by DM. With `since_prompt`, first tell what has happened since that prompt."""
    view = scene.view
    heading = _heading(scene, "dm-prompt")
    asking = lines(
        prompt_text(scene, question),
        suggested(scene, question) if move_of(question).takes_suggestions else None,
        status(scene),
        urgent(scene),
    )
    summary = None
    if since_prompt is not None:
        start = next((at for at, event in enumerate(view.events) if event.prompt >= since_prompt), 0)
        public = [at for at in range(start, len(view.events)) if view.events[at].audience == TABLE]
        title = scene.say("dm-summary") + "\n"
        told = narrate_all(view.events, public, view.setup.players, scene.names, scene.say)
        if missed := sum(s.seat == view.seat and s.prompt >= since_prompt for s in scene.table.stand_ins):
            told.append(scene.say("dm-moves-made-for-you", count=missed))
        summary = title + latest_that_fit(told, heading, title, asking) if told else None
    return direct_message(
        heading,
        summary,
        asking,
        *prompt_controls(scene, question),
        row(_table_link(scene), scene.button(Play.ROLE)),
    )


def reminder_dm(scene: Scene, *, hidden: bool) -> Screen:
    """`hidden` is for a prompt at which it is a secret who has yet to answer."""
    question = scene.view.question
    assert question
    return direct_message(
        _heading(scene, "dm-reminder_all" if hidden else "dm-reminder"),
        lines(prompt_text(scene, question), urgent(scene)),
        *prompt_controls(scene, question),
        row(_table_link(scene), scene.button(Play.ROLE)),
    )


def handed_over_dm(scene: Scene, seconds_away: float) -> Screen:
    hours = seconds_away >= 3600
    time = duration(round(seconds_away / (3600 if hours else 60)), scene.say, hours=hours)
    return direct_message(
        _heading(scene, "dm-handed-over"),
        scene.say("handed-over-time", time=time),
        row(scene.button(Seats.TAKE_BACK, "back", "primary"), _table_link(scene)),
    )


def closed_prompt_dm(scene: Scene, quest: int) -> Screen:
    return direct_message(scene.say("dm-closed", channel=f"<#{scene.table.channel_id}>", quest=quest))


def plain_dm(scene: Scene) -> Screen:
    """Draw what goes in place of a DM that could not be put into words."""
    return direct_message(_heading(scene, "dm-plain"), row(_table_link(scene), scene.button(Play.ROLE)))


def unreachable(scene: Scene, seats: list[int]) -> Screen:
    """Tell players in the channel that their DMs are closed."""
    text = scene.say("unreachable", seats=scene.names.mentions(seats))
    return screen(text, row(scene.button(Play.ROLE, style="primary")), pings=scene.names.users(seats))


def roles_late(scene: Scene) -> Screen:
    return screen(scene.say("roles-late"), row(scene.button(Play.ROLE, style="primary")))


def _heading(scene: Scene, key: str) -> str:
    """Give a DM's first line, which fills a lock screen's preview and is the same for every character."""
    return scene.say(key, channel=f"<#{scene.table.channel_id}>", quest=scene.view.quest)


def role_blocks(scene: Scene) -> list[Block | None]:
    view, say = scene.view, scene.say
    # The dagger can change hands, so it is listed with what the player holds now.
    known = [at for at in news(view) if not HOLDS_DAGGER.matches(view.events[at])]
    told = narrate_all(
        view.events, known, view.setup.players, scene.names.of_all_holders(), say, facts_now(view)
    )
    return [
        character_card(scene),
        role_text.character(view, say),
        Divider(),
        lines(say("role-knows"), lines(*told) or say("role-knows-nothing")),
        role_text.holdings(view, say),
        role_text.goal(view, say),
        say("role-fail-custom") if view.side == "evil" and scene.names.has_knights else None,
        None if scene.table.solo else say("role-never-show"),
    ]


def _table_link(scene: Scene) -> Link:
    return Link(
        scene.say("button-table"),
        f"https://discord.com/channels/{scene.table.guild_id}/{scene.table.channel_id}",
    )
