"""The order of play. A step runs only if its rule is in play; a phase runs on into the next one."""

from bot.engine.rule import Step
from bot.engine.rules import (
    assassination,
    briefing,
    cleric,
    excalibur,
    lady,
    lady_of_the_sea,
    lancelots,
    messengers,
    no_fifth_vote,
    proposals,
    quests,
    ref_of_the_rain,
    revealer,
    rogues,
    sire_of_the_sea,
    sorcerers,
    trapper,
    untrustworthy,
)
from bot.engine.rules.extended import arthur, betrayers
from bot.engine.rules.extended import lancelots as reversal
from bot.engine.rules.plots import handout, held

ORDER: dict[str, list[Step[...]]] = {
    "game": [
        briefing.brief_players,
        lady.place,
        lady_of_the_sea.place,
        ref_of_the_rain.place,
        sire_of_the_sea.place,
        lancelots.lay_out,
        cleric.check_first_leader,
    ],
    "quest": [
        lancelots.draw,
    ],
    "proposal": [
        held.lead_to_victory,
        handout.draw,
        proposals.propose,
        excalibur.give,
        no_fifth_vote.send,  # may go on to "ride"
        held.charge,
        proposals.vote,  # a rejection goes back to "proposal"
        held.king_returns,  # likewise
    ],
    "ride": [
        rogues.watch,
        held.we_found_you,
        quests.play_cards,
        held.show_face_up,
        excalibur.offer,
        held.ambush,
        trapper.trap,
        quests.show_cards,
        messengers.backup,
        quests.judge,
        sorcerers.tell,
        reversal.tell,
        betrayers.offer_betrayal,
        quests.settle,
    ],
    "after_quest": [
        revealer.show,
        rogues.lone_win,
        quests.count_to_three,  # goes on to "three_fails" or "three_successes"
        lady.offer,
        lady_of_the_sea.offer,
        ref_of_the_rain.offer,
        sire_of_the_sea.offer,
        quests.next_quest,  # goes back to "quest"
    ],
    "three_fails": [
        arthur.offer_redemption,  # may go on to "assassination"
        quests.evil_wins,
    ],
    "three_successes": [
        untrustworthy.recruit,
    ],
    "assassination": [
        assassination.aim,
    ],
}
