"""An approved team plays its cards, and three results of a kind decide the game."""

from collections.abc import Iterable, Iterator

from bot.engine.clues import Clue, PlayedCard
from bot.engine.game import Card, Game
from bot.engine.kinds import USUAL_CARDS, Announcement, MoveKind, Round, Secret
from bot.engine.rule import Rule
from bot.engine.rules.proposals import clear_fleeting_tokens, pass_the_lead
from bot.engine.state import Event, Pick, Token


def _shown(played: Round, event: Event) -> Round:
    return played._replace(cards=event.words)


def _settled(played: Round, event: Event) -> Round:
    return played._replace(result=event.words[0])


def _seen(event: Event, *_: object) -> Iterator[Clue]:
    yield PlayedCard(event.seats[0], event.words[0], openly=False)


def _why_not(game: Game, seat: int, card: Pick) -> str:
    for reason, cards in _narrowed(game, seat):
        if card not in cards:
            return reason
    return ""


RULE = Rule(cards=(Card("success", counts_as="success"), Card("fail", counts_as="fail")))

CARD = RULE.declare(MoveKind("card", secret=True, why_not=_why_not))
RODE_OUT = RULE.declare(Announcement("rode_out", in_record=False))
CARDS_SHOWN = RULE.declare(Announcement("cards_shown", listing="counted", changes_round=_shown))
COUNTED_AS_FAIL = RULE.declare(Announcement("counted_as_fail"))
TOO_FEW_FAILS = RULE.declare(Announcement("too_few_fails"))
SETTLED = RULE.declare(Announcement("settled", changes_round=_settled))
# A player knows what they played. Repeating it would only put it on a screen that others may see.
PLAYED = RULE.declare(Secret("played", is_news=False))
SAW_CARD = RULE.declare(Secret("saw_card", _seen, label=lambda words: f"played_{words[0]}", on_receipt=True))


def hand(game: Game, seat: int) -> tuple[str, ...]:
    *_, (_, cards) = _narrowed(game, seat)
    return cards


def _narrowed(game: Game, seat: int) -> Iterator[tuple[str, tuple[str, ...]]]:
    """A seat's cards after each thing that limits them, with the reason that it gives."""
    character = game.character(seat)
    yield "not_own", USUAL_CARDS["evil"] + character.own_cards
    cards = (character.only_cards or USUAL_CARDS[game.sides[seat]]) + character.extra_cards
    yield "character" if character.only_cards else "side", cards
    cards = tuple(card for card in cards if uses_left(game.book.cards[card], seat, game.events) != 0)
    yield "spent", cards
    for rule in game.book.rules:
        cards = rule.hand(game, seat, cards)
        yield rule.why_not, cards


def uses_left(card: Card, seat: int, events: Iterable[Event]) -> int | None:
    """None if there is no limit. A card that was played is spent, even if it did not count."""
    if card.uses is None:
        return None
    return card.uses - sum(PLAYED.matches(e) and (e.audience, e.words) == (seat, (card.key,)) for e in events)


def succeeds(game: Game, fails: int) -> bool:
    success = fails < game.fails_needed[game.quest - 1]
    for rule in game.book.rules:
        success = rule.succeeds(game, fails, success)
    return success


def face_down(game: Game) -> list[int]:
    return [seat for seat in game.team if seat not in game.holders("face_up")]


def look_at_card(game: Game, viewer: int, seat: int) -> str:
    card = game.cards[seat]
    game.confide(viewer, SAW_CARD, [seat], [card])
    return card


@RULE.step("play_cards")
def play_cards(game: Game) -> None:
    hands = {seat: hand(game, seat) for seat in game.team}
    game.ask_each(hands, CARD, game.book.cards, cards_played())


@RULE.step("cards_played")
def cards_played(game: Game) -> None:
    game.cards = {seat: str(game.answers[seat][0]) for seat in game.team}
    game.announce(RODE_OUT, seats=game.team)
    for seat, card in game.cards.items():
        game.confide(seat, PLAYED, words=[card])


@RULE.step("show_cards")
def show_cards(game: Game) -> None:
    played = list(game.cards.values())
    # By kind, never by seat.
    shown = [card for card in game.book.cards.values() for _ in range(played.count(card.key))]
    game.announce(CARDS_SHOWN, words=[card.key for card in shown])
    game.fails = sum(card.counts_as == "fail" for card in shown)
    for card in dict.fromkeys(shown):
        if card.counts_as == "fail" and card.key != "fail":
            game.announce(COUNTED_AS_FAIL, words=[card.key])
    for card in shown:
        if card.leaves_token:
            game.place(Token(card.key, quest=game.quest))


@RULE.step("judge")
def judge(game: Game) -> None:
    if 0 < game.fails < game.fails_needed[game.quest - 1]:
        game.announce(TOO_FEW_FAILS)
    game.verdict = "success" if succeeds(game, game.fails) else "fail"


@RULE.step("settle")
def settle(game: Game) -> None:
    game.results += (game.verdict,)
    game.announce(SETTLED, words=[game.verdict])
    clear_fleeting_tokens(game)


@RULE.step("count_to_three")
def count_to_three(game: Game) -> None:
    if game.results.count("fail") == 3:
        game.go_to("three_fails")
    elif game.results.count("success") == 3:
        game.go_to("three_successes")


@RULE.step("next_quest")
def next_quest(game: Game) -> None:
    game.quest += 1
    game.rejections = 0
    pass_the_lead(game)
    game.go_to("quest")


@RULE.step("evil_wins")
def evil_wins(game: Game) -> None:
    game.win("evil", "three_fails")
