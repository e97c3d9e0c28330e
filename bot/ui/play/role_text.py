"""A role as it stands now: the character, what the player holds, and their goal."""

from collections import Counter

from bot.engine.history import dagger_holder
from bot.engine.registry import move_of, rulebook
from bot.engine.rules.quests import uses_left
from bot.engine.view import View
from bot.ui.catalogue import Catalogue
from bot.ui.help.explaining import Explainer, name
from bot.ui.screen import lines


def character(view: View, say: Catalogue) -> str:
    assert view.character
    rules = Explainer.at_table(view.setup, say)
    dealt = rules.book.characters[view.character].side
    return lines(
        say("role-title", character=say.word(view.character)),
        say(
            "role-side" if view.side == dealt else "role-side-changed",
            side=say(f"side-{view.side}"),
            dealt=say.word(dealt),
        ),
        rules.about(view.character),
    )


def holdings(view: View, say: Catalogue) -> str | None:
    assert view.character and view.seat is not None
    rules, book = Explainer.at_table(view.setup, say), rulebook(view.setup)
    # Other tokens only mark what has happened to a seat.
    usable = set(rules.words) - set(book.characters)
    held = Counter(token.kind for token in view.tokens if token.seat == view.seat and token.kind in usable)
    told = [
        say("role-token", name=name(kind, say), count=count, short=rules.short(kind))
        for kind, count in held.items()
    ]
    for card in (book.cards[key] for key in book.characters[view.character].own_cards):
        if card.uses:
            left = uses_left(card, view.seat, view.events)
            told.append(say("role-uses", name=say.word(card.key), left=left, uses=card.uses))
    if dagger_holder(view) == view.seat:
        told.append(rules.text("role-dagger"))
    return lines(say("role-holds"), *told) if told else None


def goal(view: View, say: Catalogue) -> str:
    rules = Explainer.at_table(view.setup, say)
    if view.question and move_of(view.question).by_dagger:
        return lines(say("role-goal"), rules.text(f"goal-{view.side}-last"))
    return lines(say("role-goal"), rules.text(f"goal-{view.character}") or rules.text(f"goal-{view.side}"))
