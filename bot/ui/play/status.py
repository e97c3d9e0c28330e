"""The state of play in words: the quest track, the rejections and who leads next."""

from bot.engine.registry import rulebook
from bot.engine.state import PROPOSALS
from bot.engine.view import View
from bot.ui.pictures.standing import standing
from bot.ui.play.narration import cast_list
from bot.ui.scene import Scene
from bot.ui.screen import lines, timestamp

MARKS = {"success": "🏆", "fail": "💀"}


def quest_track(scene: Scene) -> str:
    view = scene.view
    two_fails = scene.say("two-fails")
    return "  ".join(
        f"{_mark(view, quest)}\u00a0{size}" + (f" {two_fails}" if needed > 1 else "")
        for quest, (size, needed) in enumerate(zip(view.team_sizes, view.fails_needed, strict=True), 1)
    )


def status(scene: Scene) -> str:
    """Say what the board shows, for where there is none."""
    return lines(quest_track(scene), *_turn(scene), *_tokens(scene))


def urgent(scene: Scene) -> str:
    """Say what must not be left to a picture."""
    now = standing(scene.view)
    last = now.rejections == PROPOSALS - 1
    return lines(
        scene.say("status-fifth", votes=now.votes) if last else None,
        _computer_waits(scene) or deadline(scene),
    )


def _computer_waits(scene: Scene) -> str | None:
    due, question = scene.table.computer_due, scene.view.question
    if not (due and question and scene.names.is_computer(question.asked[0])):
        return None
    return scene.say("status-computer-waits", name=scene.names.of(question.asked), when=timestamp(due))


def _turn(scene: Scene) -> list[str]:
    view, names, say, now = scene.view, scene.names, scene.say, standing(scene.view)
    next_leader = say("status-next-leader", next=names[(view.leader + 1) % view.setup.players])
    match now.stage:
        case "proposing":
            following = ", ".join(names[seat] for seat in now.to_lead)
            return [
                say("status-rejections", count=now.rejections, votes=now.votes),
                say("status-leaders", leader=names[view.leader], left=len(now.to_lead), following=following),
            ]
        case "riding":
            return [say("status-team", team=names.of(now.team)), next_leader]
        case "between":
            return [next_leader]
        case "decided":
            return []


def deadline(scene: Scene) -> str | None:
    if scene.table.deadline is None:
        return None
    return (
        scene.say("status-paused")
        if scene.table.paused
        else scene.say("status-deadline", when=timestamp(scene.table.deadline))
    )


def _tokens(scene: Scene) -> list[str]:
    say, tokens = scene.say, scene.view.tokens
    held: dict[str, list[int]] = {}
    on_quests: dict[int, list[str]] = {}
    # A deck with the text `status-DECK` has its cards on a line of their own.
    decks = rulebook(scene.view.setup).decks
    deck_of = {card: name for name, deck in decks.items() if say.has(f"status-{name}") for card in deck.cards}
    laid_out: dict[str, list[str]] = {}
    for token in tokens:
        if token.kind in deck_of:
            laid_out.setdefault(deck_of[token.kind], []).append(f"{token.quest} {say.word(token.kind)}")
        elif token.seat is not None:
            held.setdefault(token.kind, []).append(token.seat)
        elif token.quest is not None:
            on_quests.setdefault(token.quest, []).append(token.kind)
    told = [say("status-token", token=say.word(k), holders=scene.names.listed(s)) for k, s in held.items()]
    told += [
        say("status-quest-tokens", quest=q, tokens=cast_list(k, say)) for q, k in sorted(on_quests.items())
    ]
    told += [say(f"status-{deck}", cards=", ".join(cards)) for deck, cards in laid_out.items()]
    if loose := [token.kind for token in tokens if token.seat is None and token.quest is None]:
        told.append(say("status-to-give", tokens=cast_list(loose, say)))
    return [f"-# {line}" for line in told]


def _mark(view: View, quest: int) -> str:
    if quest <= len(view.results):
        return MARKS[view.results[quest - 1]]
    return "⏳" if quest == view.quest and not view.outcome else "⚪"
