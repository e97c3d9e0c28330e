"""The order of play. A step runs only if its rule is in play; a phase runs on into the next one."""

from bot.engine.rule import Step
from bot.engine.rules import assassination, briefing, proposals, quests

ORDER: dict[str, list[Step]] = {
    "game": [
        briefing.brief_players,
    ],
    "quest": [],
    "proposal": [
        proposals.propose,
        proposals.vote,  # a rejection goes back to "proposal"
    ],
    "ride": [
        quests.play_cards,
        quests.show_cards,
        quests.judge,
        quests.settle,
    ],
    "after_quest": [
        quests.count_to_three,  # goes on to "three_fails" or "three_successes"
        quests.next_quest,  # goes back to "quest"
    ],
    "three_fails": [
        quests.evil_wins,
    ],
    "three_successes": [],
    "assassination": [
        assassination.aim,
    ],
}
