"""Typed talk. An expectation is its statements, parted by semicolons."""

import random
import tomllib

import pytest

from bot.engine import Deal, Move, State, apply, start, view
from bot.ui.play.hearing import MOST_TYPED, Line, hear
from bot.ui.play.hearing.language import LANGUAGES, PHRASES, language

NAMES = ("Ann", "Bruno", "Chidi", "Dora", "Emil", "Sir Kay", "Dame Lynette")
CAST = ("merlin", "assassin", "percival", "morgana", "servant", "servant", "minion")
FRESH = start(Deal("avalon", CAST, leader=0, dagger=1))


def played(state: State, *moves: Move) -> State:
    for move in moves:
        state, _ = apply(state, move)
    return state


BETWEEN = played(
    FRESH,
    Move(0, "propose", (0, 4)),
    *(Move(seat, "vote", ("approve",)) for seat in range(7)),
    *(Move(seat, "card", ("success",)) for seat in (0, 4)),
)
VOTING = played(BETWEEN, Move(1, "propose", (1, 2, 3)))


def heard(text: str, state: State = VOTING, **more) -> str:
    """Emil speaks. The engine must accept every move."""
    moves = hear(Line(text, 4, view(state), **{"names": NAMES, "computers": (5, 6), **more}))
    played(state, *moves)
    assert all(move[:2] == (4, "say") for move in moves)
    return "; ".join(" ".join(map(str, move.picks)) for move in moves)


def cases(table: str) -> list[tuple[str, str]]:
    rows = (row.partition("->") for row in table.strip().splitlines())
    return [(text.strip(), meant.strip()) for text, _, meant in rows]


ENGLISH = """
Bruno is evil -> evil 1
Bruno isn't Morgana ->
oh sure, I'm evil ->
yeah right bruno is good ->
Bruno is evil, I mean Dora ->
Bruno is evil, otherwise Dora ->
kay why do you suspect me? -> ask_about 5 seat_4
lynette which team -> ask_team 6
kay, explain yourself -> ask_vote 5
BRUNO’S EVIL!!! 😈 -> evil 1
**Bruno** is ||evil|| -> evil 1
I am good -> good 4
im not evil -> good 4
the lady showed Ann is good -> good 0
I checked Ann and she is good -> good 0
I don't trust Bruno -> suspect 1
I don’t trust Bruno or Dora -> suspect 1; suspect 3
Bruno is sus -> suspect 1
bruno sus -> suspect 1
Bruno isn't sus -> trust 1
I think Ann is good -> trust 0
Ann is good I think -> trust 0
Ann is probably not evil -> trust 0
I don't think Ann is evil -> trust 0
I doubt Bruno is good -> suspect 1
I think it's Bruno -> suspect 1
Ann, Chidi and I are good -> good 0; good 2; good 4
I trust Ann and Bruno is evil -> trust 0; evil 1
I don't trust Bruno, Ann is good -> suspect 1; good 0
I trust Ann, Bruno and Dora are evil -> trust 0; evil 1; evil 3
I trust Ann but not Bruno -> trust 0; suspect 1
Ann is good and so am I -> good 0; good 4
Ann says Bruno is evil but I trust Bruno -> trust 1
I voted with Ann and I suspect both Bruno and Dora -> suspect 1; suspect 3
ok, I am evil -> evil 4
I trust Ann and don't trust Bruno -> trust 0; suspect 1
I'm 90% sure Bruno is evil -> suspect 1
Bruno, you are evil -> evil 1
I don't trust you, Bruno -> suspect 1
Bruno is evil. Bruno is evil -> evil 1
seat 3 is evil -> evil 2
I trust #1 and player 4 -> trust 0; trust 3
I suspect brnuo and lyn -> suspect 1; suspect 6
Sir Kay is good and Lady Lynette is evil -> good 5; evil 6
@Avalon I don't trust Bruno, take me and Ann -> suspect 1; team 0 4
I'm Percy -> character percival
I am a loyal servant -> character servant
i am percivel -> character percival
I played success -> card success
I played a success on quest 1 -> card success quest_1
on the first mission I played fail -> card fail quest_1
I didn't fail it -> card success
take Ann, not Bruno -> team 0; against 1
don't take Bruno -> against 1
leave Bruno out -> against 1
leave Bruno and Dora out -> against 1; against 3
not Bruno and Dora together -> against 1 3
don't put Bruno and Dora together -> against 1 3
replace Bruno with me -> against 1; team 4
one of Bruno and Dora is evil -> against 1 3
either Bruno or Dora is evil -> against 1 3
I'm good with this team -> team 1 2 3
I approve -> team 1 2 3
reject this -> against 1 2 3
I don't like this team -> against 1 2 3
Kay, who do you trust? -> ask_trust 5
who do you suspect Lynette -> ask_suspect 6
who does Ann trust? -> ask_trust 0
what do you think of Kay? -> ask_about 6 seat_5
Chidi, what do you think of Dora? -> ask_about 2 seat_3
is Bruno evil? -> ask_about 5 seat_1
Kay is Bruno evil -> ask_about 5 seat_1
Lynette, who are you? -> ask_character 6
why did you reject, Bruno? -> ask_vote 1
which team? -> ask_team 5
I trust Ann, who do you suspect? -> trust 0; ask_suspect 5
me + Ann -> team 0 4
Ann, Dora and me -> team 0 3 4
can you take me? -> team 4
could we leave Bruno out? -> against 1
can I go? -> team 4
how about Ann and Dora? -> team 0 3
what about Bruno? -> ask_about 5 seat_1
why? -> ask_vote 5
Dora, why? -> ask_vote 3
why did you reject? -> ask_vote 5
who is evil? -> ask_suspect 5
who's the spy -> ask_suspect 5
neither Ann nor Dora is evil -> good 0; good 3
I trust Ann. Bruno is evil. jk -> trust 0
Bruno is evil, not kidding -> evil 1
Bruno? he's evil -> evil 1
Ann voted well, but Bruno went quiet and I think he is evil -> suspect 1
look at Bruno and Dora, I don't trust them -> suspect 1; suspect 3
my guess is Bruno and Dora -> suspect 1; suspect 3
evil is Bruno and Dora -> evil 1; evil 3
leaning Ann good -> trust 0
Ann is conf res, Bruno is dirty -> good 0; evil 1
I'm getting bad vibes from Dora -> suspect 3
Dora's vote was sus -> suspect 3
yo Bruno is a sneaky spy -> evil 1
I'm slowly coming round to trusting Ann -> trust 0
"""
UNHEARD = """
Bruno is evil?
if Bruno is evil we lose
if this fails, Bruno is evil
Bruno is evil unless Ann lied
suppose Bruno is evil
I hope Ann is good
Ann says Bruno is evil
Ann thinks Bruno is good and Dora is evil
according to Ann, Bruno is evil
Ann wrote "well, Bruno is evil"
> Bruno is evil
~~Bruno is evil~~
I thought Bruno was evil
I'm not sure Bruno is evil
I never said Bruno is evil
I disagree that Bruno is evil
I don't think Bruno isn't evil
Bruno could be evil
Bruno is good or evil
Bruno is good at this
Bruno's good idea
good point Ann
Ann is a good pick for later
the team with Ann and Bruno is good
Bruno is suspicious of Ann
Ann doesn't trust Bruno
I doubt Bruno would fail
I trust Ann the least
I trust Ann or Bruno
I'm good either way
trust me
Bruno can be evil
everyone but Bruno is good
I pick Bruno as evil
Dora should vote for Ann and trust Bruno
Bruno and Dora are not both evil
it is unlikely that Bruno and Dora are evil
Ann says Bruno and I are evil
stop acting like I am evil
I'm not Merlin
I am Oberon
Ann is Merlin
Merlin? I think it's Ann
I played success on quest 2
take Ann, Bruno, Chidi and Dora
seat 9 is evil
you are evil
Emil, who do you trust?
Bruno is evil jk
Bruno is evil! lol jk
Ann and Bruno
me
can you believe Bruno is evil?
Ann picked Bruno and he is evil
Ann picked Bruno and they are evil
Ann, you saw that he is evil
that makes me suspicious
my guess is Ann picks Bruno
Bruno, bad idea
Ann reckons Bruno is evil
trusting Bruno is bad
Bruno is a potential spy
I used to trust Ann
I want to trust Ann
"""
MEANINGS = (
    "evil 1",
    "good 4",
    "trust 0; trust 2",
    "suspect 1",
    "trust 0",
    "character merlin",
    "card success quest_1",
    "team 0 4",
    "against 1",
    "team 1 2 3",
    "against 1 2 3",
    "ask_trust 6",
    "ask_suspect 5",
    "ask_about 5 seat_3",
    "ask_character 5",
    "ask_vote 5",
    "ask_team 5",
    "",
    "",
)
TRANSLATED = {
    "de": """Bruno ist böse|Ich bin gut|Ich vertraue Ann und Chidi|Ich traue Bruno nicht
        |Ich glaube nicht, dass Ann böse ist|Ich bin Merlin|Ich habe in Quest 1 Erfolg gespielt
        |Nimm mich und Ann mit|Lass Bruno raus|Ich bin dafür|Ich lehne ab|Lynette, wem vertraust du?
        |Wen verdächtigst du?|Was hältst du von Dora?|Wer bist du?|Warum hast du so gestimmt?|Welches Team?
        |Ann sagt, Bruno ist böse|Wenn Bruno böse ist, verlieren wir""",
    "fr": """Bruno est méchant|Je suis gentil|Je fais confiance à Ann et à Chidi
        |Je n’ai pas confiance en Bruno|Je ne pense pas qu'Ann soit méchante|Je suis Merlin
        |J'ai joué Succès à la quête 1|Prends-moi et Ann|Laisse Bruno dehors|J'approuve|Je vote contre
        |Lynette, à qui fais-tu confiance ?|Qui soupçonnes-tu ?|Que penses-tu de Dora ?|Qui es-tu ?
        |Pourquoi ce vote ?|Quelle équipe ?|Ann dit que Bruno est méchant|Si Bruno est méchant, on perd""",
    "es": """Bruno es malo|Soy bueno|Confío en Ann y en Chidi|No me fío de Bruno|No creo que Ann sea mala
        |Soy Merlín|Jugué éxito en la misión 1|Llévame a mí y a Ann|Deja a Bruno fuera|Apruebo este equipo
        |Voto en contra|Lynette, ¿en quién confías?|¿De quién sospechas?|¿Qué opinas de Dora?|¿Quién eres?
        |¿Por qué votaste así?|¿Qué equipo quieres?|Ann dice que Bruno es malo|Si Bruno es malo, perdemos""",
    "hu": """Bruno gonosz|Jó vagyok|Bízom Annben és Chidiben|Nem bízom Brunóban|Nem hiszem, hogy Ann gonosz
        |Én vagyok Merlin|Sikert játszottam az első küldetésen|Vigyél engem és Annt|Hagyd ki Brunót
        |Elfogadom|Nemmel szavazok|Lynette, kiben bízol?|Kire gyanakszol?|Mit gondolsz Doráról?|Ki vagy?
        |Miért szavaztál így?|Melyik csapatot akarod?|Ann szerint Bruno gonosz|Ha Bruno gonosz, vesztünk""",
}


@pytest.mark.parametrize(("text", "meant"), cases(ENGLISH) + cases(UNHEARD))
def test_english(text, meant):
    assert heard(text) == meant


@pytest.mark.parametrize("code", TRANSLATED)
def test_each_language_has_every_topic(code):
    texts = [text.strip() for text in TRANSLATED[code].split("|")]
    assert {text: heard(text, languages=(code,)) for text in texts} == dict(zip(texts, MEANINGS, strict=True))


def test_languages_are_tried_in_order():
    assert heard("Bruno ist böse", languages=("xx", "en", "de")) == "evil 1"
    assert heard("Bruno ist böse") == ""


def test_languages_have_the_same_keys():
    files = [tomllib.loads((PHRASES / f"{code}.toml").read_text(encoding="utf-8")) for code in LANGUAGES]
    assert len({(*data, *data["context"], *data["topics"]) for data in files}) == 1


@pytest.mark.parametrize(
    ("first", "second", "text", "meant"),
    [
        ("Ann (AFK)", "xX_Bruno_Xx", "I trust ann, bruno is evil", "trust 0; evil 1"),
        ("Ann (AFK)", "xX_Bruno_Xx", "Ann (AFK) and xX_Bruno_Xx are evil", "evil 0; evil 1"),
        ("Zoë Müller", "DarkWolf99", "zoe and darkwolf are evil", "evil 0; evil 1"),
        ("𝓑𝓮𝓪", "Иван", "I suspect bea and иван", "suspect 0; suspect 1"),
        ("小明", "🦊", "小明 is evil", "evil 0"),
        ("", "\u200b", "seat 2 is evil", "evil 1"),
        ("Ann", "Anna", "Ann is evil", "evil 0"),
        ("Ann", "Ann", "Ann is evil", ""),
        ("Marta", "Martin", "mart is evil", ""),
        ("Marta", "Martin", "take mart and me", ""),
        ("Marta", "Martin", "mart, who do you trust?", ""),
        ("Will", "Bruno", "I will take Bruno", "team 1"),
        ("Will", "Bruno", "Will is evil and I trust Bruno", "evil 0; trust 1"),
        ("Will", "Bruno", "I don't trust Will", "suspect 0"),
        ("Good", "me", "I am good, take me", "good 4; team 4"),
        ("Good", "me", "good is evil", ""),
        ("Good", "me", "@Good is evil", "evil 0"),
        ("Arthur", "Morgan", "Arthur and Morgan are evil", "evil 0; evil 1"),
    ],
)
def test_names(first, second, text, meant):
    assert heard(text, names=(first, second, *NAMES[2:])) == meant


def test_mentions_and_replies():
    assert heard("<@9> <@&7> I suspect <@!7> and <@8>", mentions={7: 1, 8: 3}) == "suspect 1; suspect 3"
    assert heard("I trust you", you=2) == "trust 2"
    assert heard("who are you?", you=2) == "ask_character 2"
    assert heard("is Bruno evil?", computers=()) == ""


@pytest.mark.parametrize("text", ["I played success", "why that vote?", "I'm good with this team"])
def test_nothing_is_heard_before_its_time(text):
    assert heard(text, FRESH) == ""


def test_a_team_that_has_ridden_is_not_this_team():
    assert heard("I approve", BETWEEN) == ""


def test_limits():
    assert heard("") == heard("🎉 ?! \n") == ""
    assert heard("Bruno is evil\nI trust Ann") == "evil 1; trust 0"
    assert heard("Bruno is evil".ljust(MOST_TYPED)) == "evil 1"
    assert heard("Bruno is evil".ljust(MOST_TYPED + 1)) == ""
    assert len(heard("I trust Ann, Bruno, Chidi and Dora. Kay, Lynette and I are good").split(";")) == 6


@pytest.mark.parametrize("code", sorted(LANGUAGES))
def test_any_words_give_only_legal_moves(code):
    rng = random.Random(0)
    samples = (ENGLISH if code == "en" else TRANSLATED[code].replace("|", " ")).split()
    odd = [*sorted(language(code).ordinary), "@", "#", "²", "\ud800", "<@1>", "9" * 30, "?", ","]
    for _ in range(300):
        at = rng.randrange(len(samples))
        words = samples[at : at + 8]
        words.insert(rng.randrange(8), rng.choice(odd))
        heard(" ".join(words), rng.choice((FRESH, VOTING)), languages=(code,), you=rng.choice((None, 4, 2)))
