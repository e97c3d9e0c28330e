"""Roles and Help speak of the rules in play, and of no others."""

import re
from itertools import islice
from random import Random

import pytest

from bot.engine import start
from bot.engine.dealing import deal, refusals, set_up
from bot.engine.registry import AVALON, RULESETS, rulebook
from bot.engine.state import EVIL_SEATS
from bot.ui.catalogue import LANGUAGES, LOCALES, catalogue
from bot.ui.help import help as help_ui
from bot.ui.help import topics
from bot.ui.help.explaining import Explainer, name, words_of
from bot.ui.help.search import search
from bot.ui.play import role
from bot.ui.screen import Menu
from tests.samples import VARIANTS, paired_setups, single_rule_setups
from tests.scenario import Scenario
from tests.tables_for_tests import scene_of
from tests.ui.test_limits import assert_fits

WORDS = {word for ruleset in RULESETS for word in words_of(ruleset)}
LANCELOTS = "good_lancelot servant servant evil_lancelot minion"
languages = pytest.mark.parametrize("language", LANGUAGES)


def written(screen):
    menus = [block for block in screen.blocks if isinstance(block, Menu)]
    options = [f"{option.label}: {option.description}" for menu in menus for option in menu.options]
    return "\n".join([*(block for block in screen.blocks if isinstance(block, str)), *options])


def role_of(game, seat):
    return written(role.role(scene_of(game.state, seat)))


def finder(say):
    """Gives a function from a text to the game's words that it names, whatever their endings."""

    def stem(word):
        return re.sub(r"^(The|Az?) ", "", name(word, say)).removesuffix("a")

    stems = {stem(word): word for word in WORDS}
    pattern = re.compile("|".join(map(re.escape, sorted(stems, key=len, reverse=True))))
    return lambda text: {stems[found] for found in pattern.findall(text)}


def bare_setups():
    """Each character and each rule with as little company as the lobby allows."""
    for words in (*VARIANTS, *([key] for key in AVALON.characters)):
        characters = [word for word in words if word in AVALON.characters]
        options = [word for word in words if word in AVALON.options]
        tried = (set_up(AVALON.key, 7, {*characters, *more}, options) for more in ((), ["merlin"]))
        yield from islice((setup for setup in tried if not refusals(setup)), 1)


def texts_at(setup, language):
    say, state = catalogue(language), start(deal(setup, Random(0)))
    rules, helped = Explainer.at_table(setup, say), help_ui.table_help(1, setup, say)
    assert_fits(helped)
    yield written(helped)
    yield from (topics.explained(topic, setup, say) for topic in topics.in_play(setup))
    yield from map(rules.short, rules.words)
    seats = {character: seat for seat, character in enumerate(state.deal.characters)}
    yield from (written(role.role(scene_of(state, seat, language))) for seat in seats.values())


@languages
def test_no_text_at_a_table_names_what_cannot_be_in_play_there(language):
    named = finder(catalogue(language))
    assert named(topics.explained("merlin", None, catalogue(language))) >= {"mordred", "evil_rogue"}
    # Every language has the conditions that English has, so it alone needs the pairs.
    pairs = paired_setups() if language == "en" else ()
    for setup in (*single_rule_setups(), *pairs, *bare_setups()):
        for text in texts_at(setup, language):
            assert named(text) <= set(rulebook(setup).words), (setup, text)


def test_every_condition_is_made_of_known_facts():
    texts = "".join(path.read_text("utf-8") for path in LOCALES.glob("*/*.ftl"))
    conditions = re.findall(r"^ +\.(?:short-)?if-(\S+)", texts, re.M)
    used = {fact for condition in conditions for fact in condition.split("-")} - {"and", "or", "not"}
    sizes = {f"{side}_{size}" for side in ("from", "below") for size in EVIL_SEATS}
    assert "mordred" not in used  # what a sight misses follows from the characters' traits
    assert used - {*WORDS, *RULESETS, *sizes} == {"table", "hidden_evil", "unseen", "mistaken"}


@languages
def test_every_word_has_an_explanation_in_general(language):
    for ruleset in RULESETS:
        rules = Explainer.in_general(ruleset, catalogue(language))
        assert [word for word in rules.words if not (rules.about(word) and rules.short(word))] == []


@pytest.mark.parametrize(
    ("cast", "options", "seat", "told"),
    [
        ("merlin servant servant mordred assassin", "", 0, "Hidden from him: Mordred."),
        ("merlin untrustworthy_servant servant minion assassin", "", 0, "though Good: Untrustworthy Servant"),
        ("merlin good_sorcerer servant evil_sorcerer assassin", "hidden_sorcerer", 0, "him: Evil Sorcerer."),
        ("merlin servant servant oberon assassin", "", 4, "other Evil players, except: Oberon."),
        ("merlin percival servant minion assassin", "", 1, "Percival knows who Merlin is"),
        ("cleric troublemaker servant minion minion", "", 0, "The Troublemaker always shows Evil"),
        ("good_rogue servant servant minion minion", "", 0, "**Your goal**\nWin alone"),
        ("good_rogue servant servant minion minion", "", 1, "If the Good Rogue wins alone, you lose"),
        (LANCELOTS, "", 0, "Good Lancelot knows Evil Lancelot"),
    ],
)
def test_a_role_tells_its_exceptions(cast, options, seat, told):
    assert told in role_of(Scenario(cast, options), seat)


@pytest.mark.parametrize("seat", [0, 3])
def test_a_variant_lancelot_reads_only_his_variant_and_his_side_now(seat):
    told = role_of(Scenario(LANCELOTS, "lancelot_2", allegiance=["switch", *["no_change"] * 4]), seat)
    assert "variant 2" in told
    assert not re.search("variant 1|[Kk]nows", told)
    assert ("**Evil** (you started Good)" if seat == 0 else "**Good** (you started Evil)") in told
    assert ("three quests fail" if seat == 0 else "three quests succeed") in told


@pytest.mark.parametrize("players", [6, 7])
def test_reversal_has_its_exception_only_where_a_quest_takes_two_fails(players):
    told = topics.explained("good_lancelot", set_up("extended", players), catalogue())
    assert ("does nothing without a Fail" in told) == (players == 7)


def test_my_role_counts_the_messages_left():
    game = Scenario("senior_messenger junior_messenger servant evil_messenger assassin")
    assert "**Good Message** · 2 of 2 left" in role_of(game, 0)
    game.quest({0: "good_message"})
    assert "1 of 2 left" in role_of(game, 0)
    assert "2 of 2 left" in role_of(game, 1)
    assert "What you hold" not in role_of(game, 3)


def test_my_role_has_a_plot_card_while_it_is_held():
    deck = rulebook(set_up("avalon", 5, [], ["plots"])).decks["plots"].cards
    game = Scenario(options="plots", plots=sorted(deck, key=lambda card: card != "king_returns"))
    game.do(0, "give_plot", 2)
    assert "**The King Returns** · Used once: overturn" in role_of(game, 2)
    assert "King" not in role_of(game, 1)
    assert "King" not in role_of(game.send().do(2, "king_returns", "play"), 2)


def test_my_role_follows_the_dagger_through_a_recruitment():
    def holders():
        return [seat for seat in game.seats if "**The dagger**" in role_of(game, seat)]

    game = Scenario("merlin untrustworthy_servant servant minion assassin")
    assert holders() == [4]
    game.succeed(3).do(4, "recruit", 1)
    assert holders() == [1]
    assert "hold the dagger" not in role_of(game, 4)
    assert "Evil wins only if the dagger names Merlin" in role_of(game, 1)


def test_in_a_secret_cast_the_dagger_is_held_only_once_it_is_asked_for():
    game = Scenario("merlin percival arthur morgana mordred", ruleset="extended")
    assert "**The dagger**" not in role_of(game, 4)
    assert "**The dagger**" in role_of(game.succeed(3), 4)


@languages
@pytest.mark.parametrize(
    ("topic", "typed"),
    [
        ("voting", ["voting", "VOTE", "szavazas", "how does voting work?"]),
        ("hammer", ["hammer", "Fifth proposal", "otodik javaslat", "kalapács"]),
        ("strategy", ["strategy", "STRATÉGIA"]),
        ("big_box", ["big box", "bigbox"]),
        ("lancelots", ["lancelot", "lanc", "Lancelotok"]),
        ("messengers", ["messengers", "messenger", "hirnokok"]),
        ("plots", ["plots", "plot", "cselkártyák"]),
        ("merlin", ["merl", "merlin"]),
        ("morgana", ["morgna"]),
        ("assassin", ["assassin", "bérgyilkos"]),
        ("king_returns", ["the kïng returns"]),
        ("untrustworthy_servant", ["recruitment"]),
    ],
)
def test_the_likeliest_topic_comes_first(topic, typed, language):
    assert [search(text, None, catalogue(language))[0].topic for text in typed] == [topic] * len(typed)


@languages
def test_every_topic_is_found_by_its_own_name(language):
    say = catalogue(language)
    assert [t for t in topics.TOPICS if search(name(t, say), None, say)[0].topic != t] == []


def test_what_is_in_play_comes_before_what_is_not():
    assert search("mor", set_up("avalon", 5, ["morgana"]), catalogue())[0].topic == "morgana"
    assert search("mor", set_up("avalon", 5, ["mordred"]), catalogue())[0].topic == "mordred"


@languages
def test_help_fits_a_lobby_that_has_ticked_everything(language):
    setup, say = set_up(AVALON.key, 5, AVALON.characters, AVALON.options), catalogue(language)
    assert refusals(setup)
    for topic in topics.in_play(setup):
        assert_fits(help_ui.table_help(1, setup, say, topic))


@pytest.mark.parametrize("typed", ["evil witch", "good wizard", "the", "of", "witch"])
def test_a_part_that_happens_to_match_is_no_sure_answer(typed):
    assert not any(match.sure for match in search(typed, None, catalogue()))
