"""One renderer for every prompt, from its kind and its picks."""

from bot.engine.registry import move_of, rulebook
from bot.engine.state import Pick, Question
from bot.engine.view import View
from bot.ui.controls import Anywhere, control_id
from bot.ui.help.explaining import Explainer
from bot.ui.play.controls import Answer, OpenForm, Suggest
from bot.ui.scene import Scene
from bot.ui.screen import Block, Button, Form, Option, Picks, Screen, Style, lines, row, rows, screen

_STYLES: dict[Pick, Style] = {
    "approve": "success",
    "reject": "danger",
    "success": "success",
    "fail": "danger",
}
# Nothing can be escaped in code, and these would end it, or the spoiler around it.
_SAFE_IN_CODE = str.maketrans("`|", "'¦")


def prompt_text(scene: Scene, question: Question) -> str:
    rules, tokens = Explainer.now(scene.view, scene.say), scene.view.tokens
    # A rule's own sentence may name who has one of its tokens, or count those that its cards have left.
    held = {
        t.kind: scene.names.of(o.seat or 0 for o in tokens if o.kind == t.kind)
        for t in tokens
        if t.seat is not None
    }
    left = {
        key: sum(t.kind == key for t in tokens) for key, card in rules.book.cards.items() if card.leaves_token
    }
    values = held | _values(scene, question)
    prompt = rules.text(f"prompt-{question.move}", asked=scene.names.of(question.asked), **values)
    return lines(prompt, rules.text("under-prompt", **left))


def awaited(view: View) -> tuple[int, ...]:
    """List whom the table waits for. Where that is a secret, list everybody who might be."""
    assert view.question
    return view.waiting or view.question.asked or tuple(range(view.setup.players))


def whose_move(scene: Scene, question: Question) -> str:
    seats = awaited(scene.view)
    if not scene.names.users(seats):
        return scene.say("alert-computers", seats=scene.names.of(seats))
    key = "alert-move" if question.asked else "alert-secret-move"
    return scene.say(key, channel=f"<#{scene.table.channel_id}>", seats=scene.names.mentions(seats))


def answers_in(scene: Scene, question: Question) -> str | None:
    if question.secret and len(question.asked) > 1:
        return scene.say("answers-in", count=scene.view.answered, total=len(question.asked))
    return None


def prompt_controls(scene: Scene, question: Question, *beside: Button) -> list[Block]:
    """Offer all that public facts allow, whatever the viewer's own character may do."""

    def answer(*words: str) -> str:
        return control_id(scene.table.id, Answer(question.number, "say", words))

    buttons = [
        Button(_label(scene, question, word), answer(word), _STYLES.get(word, "primary"))
        for word in question.offered
        if isinstance(word, str)
    ]
    if any(isinstance(pick, int) for pick in question.offered):
        opens = control_id(scene.table.id, OpenForm(question.number))
        buttons.append(Button(_form_title(scene, question), opens, "primary"))
    if question.optional:
        buttons.append(Button(_label(scene, question, "pass"), answer()))
    if move_of(question).takes_suggestions:
        buttons.append(scene.button(Suggest(question.number)))
    return list(rows([*buttons, *beside]))


def picking(scene: Scene, question: Question) -> Form:
    """Ask for players in a form. A menu keeps its selection, and sends nothing if that is picked again."""
    return _form(
        scene,
        question,
        control_id(scene.table.id, Answer(question.number, "confirm")),
        lines(prompt_text(scene, question), suggested(scene, question) if scene.suggestions else None),
        scene.say.first(f"prompt-{question.move}.consequence", "form-consequence"),
    )


def suggesting(scene: Scene, question: Question) -> Screen | Form:
    """Ask for a suggestion. Whoever must answer the prompt is shown those that reached them instead."""
    if scene.view.seat in question.asked:
        return screen(suggested(scene, question))
    text = scene.say("suggest-pick", holder=scene.names.of(question.asked))
    custom_id = control_id(scene.table.id, Suggest(question.number))
    return _form(scene, question, custom_id, text, scene.say("suggest-consequence"))


def _form(scene: Scene, question: Question, custom_id: str, text: str, consequence: str) -> Form:
    options = tuple(
        Option(scene.names.label(pick) if isinstance(pick, int) else _label(scene, question, pick), str(pick))
        for pick in question.offered
    )
    title = _form_title(scene, question)
    return Form(custom_id, title, text, (Picks(title, consequence, options, question.count),))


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
    """Whether an answer takes a second step: any pick of players does, and what its move declares."""
    confirmed = move_of(question).confirmed
    decisive = confirmed == "always" or (confirmed == "unless_passing" and bool(picks))
    return decisive or any(isinstance(pick, int) for pick in picks)


def confirmation(scene: Scene, question: Question, picks: tuple[Pick, ...]) -> Screen:
    text = scene.say(
        f"prompt-{question.move}.confirm" if picks else f"prompt-{question.move}.confirm-pass",
        picks=_picks(scene, question, picks),
        **_values(scene, question),
    )
    confirm = scene.button(Answer(question.number, "confirm", picks), "confirm", "primary")
    heard = suggested(scene, question) if scene.suggestions else None
    return screen(heard, text, row(confirm, scene.button(Anywhere.CANCEL)))


def receipt(scene: Scene, question: Question, picks: tuple[Pick, ...]) -> str:
    say = scene.say
    chosen = (
        _hidden_picks(scene, question, picks)
        if question.secret and not scene.table.solo
        else _picks(scene, question, picks)
    )
    still_open = scene.view.question is not None and scene.view.question.number == question.number
    return lines(
        say.first(f"prompt-{question.move}.receipt", "receipt", picks=chosen),
        say("receipt-may-change") if still_open else None,
    )


def _hidden_picks(scene: Scene, question: Question, picks: tuple[Pick, ...]) -> str:
    """Put an answer in a spoiler as wide as the widest possible one, or its width would show it."""

    def label(pick: Pick) -> str:
        if isinstance(pick, str):
            return _label(scene, question, pick)
        return scene.names.label(pick).translate(_SAFE_IN_CODE)

    longest = sorted(map(label, question.offered), key=len)[-question.count :]
    passed = label("pass")
    width = max(len(scene.say.join(longest)), len(passed))
    chosen = scene.say.join(map(label, picks)) if picks else passed
    unbroken = chosen.replace(" ", "\u00a0")  # or the place where it wraps would show it
    return f"||`{unbroken.center(width, '·')}`||"


def _values(scene: Scene, question: Question) -> dict[str, object]:
    view, say = scene.view, scene.say
    # Where the picks, or what is being given, are cards with rules of their own.
    words = [w for w in (*question.about, *question.offered) if say.has(f"about-{w}.short")]
    explained = [say("explained", word=say.word(str(w)), short=say(f"about-{w}.short")) for w in words]
    successes = [card.key for card in rulebook(view.setup).cards.values() if card.counts_as == "success"]
    return {
        "successes": say.words(successes),
        "kinds": len(successes),
        "explained": lines(*explained),
        "count": question.count,
        "quest": view.quest,
        "proposal": view.rejections + 1,
        "checker": say("covert-checker") if question.shown_to is None else scene.names[question.shown_to],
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
