"""The ending: who won, and who everybody was."""

from msgspec import Struct

from bot.engine.dealing import SIDES
from bot.ui.pictures import marks
from bot.ui.pictures.canvas import (
    COLOURS,
    DUSK,
    GOLD,
    MIST,
    NIGHT,
    SLATE,
    WHITE,
    WIDTH,
    Canvas,
    Drawing,
    blend,
    text_width,
)
from bot.ui.pictures.character import draw_medal
from bot.ui.pictures.icons import emblem
from bot.ui.pictures.portraits import Portrait, portraits
from bot.ui.scene import Scene
from bot.ui.screen import Avatars, Picture

_BANNER, _HEADING, _ROW, _MARGIN, _TEXT = 200, 58, 82, 12, 204


class Player(Struct, frozen=True):
    portrait: Portrait
    character: str  # in words
    emblem: str
    side: str
    won: bool


class Ending(Drawing, frozen=True):
    title: str
    emblem: str
    side: str | None  # that won
    results: tuple[str | None, ...]
    headings: tuple[str, ...]  # for each side
    players: tuple[Player, ...]

    def draw(self, avatars: Avatars) -> Canvas:
        sides = [[player for player in self.players if player.side == side] for side in SIDES]
        canvas = Canvas(_BANNER + _HEADING + _ROW * max(map(len, sides)) + _MARGIN - 6)
        self._draw_banner(canvas)
        width = (WIDTH - 3 * _MARGIN) // 2
        for at, (side, heading, players) in enumerate(zip(SIDES, self.headings, sides, strict=True)):
            left, ink = _MARGIN + at * (width + _MARGIN), blend(COLOURS[side], WHITE, 0.45)
            canvas.text(heading, left + 6, _BANNER + 32, 32, ink, align="left", bold=True)
            for number, player in enumerate(players):
                _draw_player(canvas, avatars, player, left, _BANNER + _HEADING + _ROW * number, width)
        return canvas

    def _draw_banner(self, canvas: Canvas) -> None:
        canvas.box(0, 0, WIDTH, _BANNER, DUSK)
        canvas.glow(104, _BANNER / 2, 700, _BANNER, blend(NIGHT, COLOURS[self.side], 0.85))
        canvas.box(0, _BANNER - 3, WIDTH, _BANNER, GOLD)
        draw_medal(canvas, self.emblem, 104, _BANNER / 2, 152, self.side)
        canvas.text(self.title, _TEXT, 66, 68, align="left", room=WIDTH - _TEXT - 24, bold=True)
        for at, result in enumerate(self.results):
            x = _TEXT + 28 + 62 * at
            canvas.disc(x, 142, 56, NIGHT)
            if result:
                marks.draw_result(canvas, result, x, 142, 50)
            else:
                canvas.disc(x, 142, 14, SLATE)


def _draw_player(canvas: Canvas, avatars: Avatars, player: Player, left: int, top: int, width: int) -> None:
    colour, y, right = COLOURS[player.side], top + _ROW / 2 - 3, left + width
    canvas.plate(left, top, right, top + _ROW - 6, blend(DUSK, colour, 0.24 if player.won else 0.06), 14)
    player.portrait.draw(canvas, avatars, left + 38, y, 56)
    canvas.badge(player.emblem, right - 36, y, 52, colour)
    start, name = left + 78, player.portrait.name
    room = right - 68 - start
    name_room = room - 28 * player.won
    canvas.text(name, start, y - 15, 30, align="left", room=name_room)
    if player.won:
        canvas.icon("star", start + min(text_width(name, 30), name_room) + 17, y - 16, 20, GOLD)
    canvas.text(player.character, start, y + 18, 25, blend(MIST, WHITE, 0.3), align="left", room=room)


def revealed(scene: Scene) -> Picture:
    say, reveal, outcome, view = scene.say, scene.reveal, scene.view.outcome, scene.view
    assert reveal
    winners = outcome.winners if outcome else ()
    players = tuple(
        Player(portrait, say.word(character), emblem(character, side), side, portrait.seat in winners)
        for portrait, character, side in zip(
            portraits(scene, in_turn=True), reveal.characters, reveal.sides, strict=True
        )
    )
    side = outcome.side if outcome else None
    if side:
        title, icon = say("picture-won", side=side), emblem(side, side)
    elif winners:
        winner = players[winners[0]]
        title, icon = say("picture-won-alone", name=winner.portrait.name), winner.emblem
    else:
        title, icon = say("picture-no-result"), "hourglass-end"
    results = (*view.results, *(None for _ in view.team_sizes[len(view.results) :]))
    headings = tuple(say(f"picture-{each}-players") for each in SIDES)
    drawing = Ending(title, icon, side, results, headings, players)
    who = [f"{scene.names.label(seat)}: {p.character}, {say.word(p.side)}." for seat, p in enumerate(players)]
    return Picture("ending.jpg", marks.alt_text([f"{title}.", *who]), drawing)
