"""The three Messengers send for backup, which arrives on the last quest."""

from dataclasses import replace

from bot.engine.game import Card, Game, Target
from bot.engine.kinds import Announcement, Sight
from bot.engine.rule import Character, Rule
from bot.engine.rules.briefing import PLAIN_EVIL
from bot.engine.rules.fitting import all_or_none, best_without_merlin
from bot.engine.rules.quests import succeeds
from bot.engine.state import Setup

_JUNIOR = Sight("sees_junior", label="junior_messenger")
GOOD_MESSAGES_NEEDED, EVIL_MESSAGES_NEEDED = 3, 2


class Messengers(Rule):
    refusals = all_or_none
    advice = best_without_merlin

    def traits(self, setup: Setup, character: Character) -> Character:
        knows = character.key == "senior_messenger" and setup.has("senior_knows_junior")
        return replace(character, sees=(_JUNIOR,)) if knows else character


RULE = Messengers(
    characters=(
        Character("senior_messenger", "good", extra_cards=("good_message",)),
        Character("junior_messenger", "good", extra_cards=("good_message",), seen_by=(_JUNIOR,)),
        replace(PLAIN_EVIL, key="evil_messenger", extra_cards=("evil_message",)),
    ),
    options=("senior_knows_junior",),
    cards=(
        Card("good_message", counts_as="success", leaves_token=True, uses=2),
        Card("evil_message", counts_as="fail", leaves_token=True),
    ),
    family="messengers",
    target=Target("messengers", ("senior_messenger", "junior_messenger")),
    best_from=7,
    big_box=True,
)
BACKUP = RULE.declare(Announcement("backup"))
BACKUP_UNUSED = RULE.declare(Announcement("backup_unused"))
BACKUPS_CANCELLED = RULE.declare(Announcement("backups_cancelled"))


@RULE.step("send_backup")
def backup(game: Game) -> None:
    kinds = [token.kind for token in game.tokens]
    good = kinds.count("good_message") >= GOOD_MESSAGES_NEEDED
    evil = kinds.count("evil_message") >= EVIL_MESSAGES_NEEDED
    if game.quest < 5 or not (good or evil):
        return
    side, fails = ("good", max(0, game.fails - 1)) if good else ("evil", game.fails + 1)
    if good and evil:
        game.announce(BACKUPS_CANCELLED)
    elif succeeds(game, game.fails) != good and succeeds(game, fails) == good:
        game.fails = fails
        game.announce(BACKUP, words=[side])
    else:
        game.announce(BACKUP_UNUSED, words=[side])
