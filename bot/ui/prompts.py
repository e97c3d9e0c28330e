"""One renderer for every prompt, from its kind and its picks."""

from bot.engine import View
from bot.engine.state import Pick, Question
from bot.tables.suggestions import takes_suggestions
from bot.ui.scene import Scene
from bot.ui.screen import Block, Button, Form, Option, Screen, Style, control, lines, row, rows, screen

_STYLES: dict[Pick, Style] = {
    "approve": "success",
    "reject": "danger",
    "success": "success",
    "fail": "danger",
}


def prompt_text(scene: Scene, question: Question) -> str:
    return scene.say(
        f"prompt-{question.move}", asked=scene.names.of(question.asked), **_values(scene, question)
    )


def awaited(view: View) -> tuple[int, ...]:
    """Whom the table is told that it waits for. Where that is a secret, it is everybody who might be."""
    assert view.question
    return view.waiting or view.question.asked or tuple(range(view.setup.players))


def whose_move(scene: Scene, question: Question) -> str:
    seats = awaited(scene.view)
    if not scene.names.users(seats):
        return scene.say("alert-computers", seats=scene.names.of(seats))
    key = "alert-move" if question.asked else "alert-secret-move"
    return scene.say(key, channel=f"<#{scene.channel_id}>", seats=scene.names.mentions(seats))


def answers_in(scene: Scene, question: Question) -> str | None:
    if question.secret and len(question.asked) > 1:
        return scene.say("answers-in", count=scene.view.answered, total=len(question.asked))
    return None


def prompt_controls(scene: Scene, question: Question) -> list[Block]:
    """The same for every viewer: all that public facts allow, whatever one's own character may do."""

    def act(*args: int | str) -> str:
        return control("act", scene.table_id, question.number, *args)

    buttons = [
        Button(_label(scene, question, word), act("say", word), _STYLES.get(word, "primary"))
        for word in question.offered
        if isinstance(word, str)
    ]
    if any(isinstance(pick, int) for pick in question.offered):
        buttons.append(Button(_form_title(scene, question), act("open"), "primary"))
    if question.optional:
        buttons.append(Button(_label(scene, question, "pass"), act("say")))
    if takes_suggestions(question):
        buttons.append(scene.button("suggest", question.number))
    return list(rows(buttons))


def picking(scene: Scene, question: Question) -> Form:
    """A form, because a menu keeps its selection, and then sends nothing when the same is picked again."""
    return _form(
        scene,
        question,
        control("act", scene.table_id, question.number, "confirm"),
        lines(prompt_text(scene, question), suggested(scene, question) if scene.suggestions else None),
        scene.say.first(f"prompt-{question.move}.consequence", "form-consequence"),
    )


def suggesting(scene: Scene, question: Question) -> Screen | Form:
    """The same for everyone but the dagger's holder, who is public."""
    if scene.view.seat in question.asked:
        return screen(suggested(scene, question))
    text = scene.say("suggest-pick", holder=scene.names.of(question.asked))
    custom_id = control("suggest", scene.table_id, question.number)
    return _form(scene, question, custom_id, text, scene.say("suggest-consequence"))


def _form(scene: Scene, question: Question, custom_id: str, text: str, consequence: str) -> Form:
    options = tuple(
        Option(scene.names.label(pick) if isinstance(pick, int) else _label(scene, question, pick), str(pick))
        for pick in question.offered
    )
    return Form(custom_id, _form_title(scene, question), text, consequence, options, question.count)


def _form_title(scene: Scene, question: Question) -> str:
    return scene.say.first(f"prompt-{question.move}.form", "pick-players", count=question.count)


def suggested(scene: Scene, question: Question) -> str:
    names, say = scene.names, scene.say
    told = (
        say("suggest-line", by=names[by], seats=_picks(scene, question, picks))
        for by, picks in scene.suggestions.items()
    )
    return lines(*told) or say("suggest-none")


def needs_confirming(question: Question, picks: tuple[Pick, ...]) -> bool:
    """Picks of players, and the few single clicks that can decide the game."""
    decisive = question.move in ("aim", "redeem") or (question.move == "king_returns" and bool(picks))
    return decisive or any(isinstance(pick, int) for pick in picks)


def confirmation(scene: Scene, question: Question, picks: tuple[Pick, ...]) -> Screen:
    text = scene.say(
        f"prompt-{question.move}.confirm" if picks else f"prompt-{question.move}.confirm-pass",
        picks=_picks(scene, question, picks),
        **_values(scene, question),
    )
    confirm = control("act", scene.table_id, question.number, "confirm", *picks)
    heard = suggested(scene, question) if scene.suggestions else None
    return screen(
        heard, text, row(Button(scene.say("button-confirm"), confirm, "primary"), scene.button("cancel"))
    )


def receipt(scene: Scene, question: Question, picks: tuple[Pick, ...]) -> str:
    say = scene.say
    chosen = _picks(scene, question, picks)
    if question.secret:
        # Padded, or the spoiler's width would show the choice.
        width = max(len(_label(scene, question, str(word))) for word in (*question.offered, "pass"))
        chosen = f"||`{chosen.center(width, '·')}`||"
    still_open = scene.view.question is not None and scene.view.question.number == question.number
    return lines(
        say.first(f"prompt-{question.move}.receipt", "receipt", picks=chosen),
        say("receipt-may-change") if still_open else None,
    )


def _values(scene: Scene, question: Question) -> dict[str, object]:
    view, say = scene.view, scene.say
    # Where the picks, or what is being given, are cards with rules of their own.
    words = [w for w in (*question.about, *question.offered) if say.has(f"about-{w}.short")]
    explained = [say("explained", word=say.word(str(w)), short=say(f"about-{w}.short")) for w in words]
    return {
        "explained": lines(*explained),
        "count": question.count,
        "quest": view.quest,
        "proposal": view.rejections + 1,
        "checker": say("the-cleric") if question.shown_to is None else scene.names[question.shown_to],
        "leader": scene.names[view.leader],
        "team": scene.names.of(view.team),
        "key": question.about[0] if question.about else "",
        "about": scene.say.words(question.about),
    }


def _label(scene: Scene, question: Question, word: str) -> str:
    return scene.say.first(f"prompt-{question.move}.{word}", f"word-{word}")


def _picks(scene: Scene, question: Question, picks: tuple[Pick, ...]) -> str:
    if seats := [pick for pick in picks if isinstance(pick, int)]:
        return scene.names.of(seats)
    return _label(scene, question, str(picks[0]) if picks else "pass")
