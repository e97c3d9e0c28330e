"""The Record as a grid. Proposals run down it, because a phone is tall."""

from bisect import bisect_left
from collections.abc import Iterator

from bot.engine.history import Round, rounds
from bot.engine.kinds import ASKED
from bot.engine.rules.briefing import CHANGED_SIDE
from bot.engine.rules.proposals import PROPOSE
from bot.ui.pictures import marks
from bot.ui.pictures.canvas import (
    COLOURS,
    DUSK,
    GOLD,
    GREEN,
    MIST,
    NIGHT,
    ROSE,
    SLATE,
    STONE,
    WHITE,
    WIDTH,
    Canvas,
    Drawing,
    blend,
    text_width,
)
from bot.ui.pictures.icons import emblem
from bot.ui.pictures.marks import Entry
from bot.ui.pictures.portraits import Portrait, portraits
from bot.ui.scene import Scene
from bot.ui.screen import Avatars, Picture

_LEFT, _RIGHT, _MARGIN, _NAME, _ROW, _GAP = 66, 98, 8, 230, 46, 10
_REJECTED, _WAITING = "ban", "hourglass-half"
_SWITCHED, _NEW_PLAYER = "right-left", "equals"


class Grid(Drawing, frozen=True):
    players: tuple[Portrait, ...]
    rounds: tuple[Round, ...]
    sides: tuple[str, ...]  # empty while they are secret
    legend: tuple[Entry, ...]
    needed: tuple[int, ...]  # Fails, by quest
    changed_sides: frozenset[int]
    changed_hands: tuple[tuple[int, int], ...]  # a seat, and its new player's first round

    def draw(self, avatars: Avatars) -> Canvas:
        column = (WIDTH - _LEFT - _RIGHT) // len(self.players)
        xs = [_LEFT + column * (seat + 0.5) for seat in range(len(self.players))]
        longest = max(text_width(player.name, 26) for player in self.players)
        upward = longest > column * 1.1
        head = (min(longest, _NAME) if upward else 28) + (124 if self.sides else 88)
        foot = head + _ROW * len(self.rounds) + _GAP * self.rounds[-1].quest
        legend = marks.legend_lines(self.legend)
        canvas = Canvas(foot + marks.LINE * len(legend) + 3 * _MARGIN)
        for player, x in zip(self.players, xs, strict=True):
            if self.sides:
                side = self.sides[player.seat]
                ground = blend(NIGHT, COLOURS[side], 0.55)
                canvas.plate(x - column / 2 + 2, _MARGIN, x + column / 2 - 2, head, ground)
                canvas.icon(
                    _SWITCHED if player.seat in self.changed_sides else emblem(side, side),
                    x,
                    _MARGIN + 24,
                    26,
                )
            player.draw(canvas, avatars, x, head - 32)
            if upward:
                canvas.text_upward(player.name, x, head - 66, 26, _NAME)
            else:
                canvas.text(player.name, x, head - 80, 26, room=column - 10)
        for at, played in enumerate(self.rounds):
            self._draw_round(canvas, played, xs, head + _ROW * (at + 0.5) + _GAP * played.quest)
        for seat, at in self.changed_hands:
            y = head + _ROW * at + _GAP * self.rounds[min(at, len(self.rounds) - 1)].quest
            canvas.box(xs[seat] - column / 2, y - 4, xs[seat] + column / 2, y + 2, WHITE)
        marks.draw_legend(canvas, legend, foot + 2 * _MARGIN)
        return canvas

    def _draw_round(self, canvas: Canvas, played: Round, xs: list[float], y: float) -> None:
        rode, end = played.approved, WIDTH - _RIGHT
        canvas.plate(_MARGIN, y - _ROW / 2, WIDTH - _MARGIN, y + _ROW / 2 - 2, SLATE if rode else DUSK)
        canvas.text(f"{played.quest}.{played.number}", 38, y - 1, 26, WHITE if rode else MIST)
        for seat, x in enumerate(xs):
            marks.draw_part(canvas, played, seat, x, y - 1, 36, GOLD if rode else MIST)
        if played.result:
            fails = marks.fails_in(played)
            marks.draw_result(canvas, played.result, end + 22, y - 1, 38)
            canvas.text(str(fails), end + 54, y - 1, 24, ROSE if fails else MIST, bold=True)
            canvas.icon(marks.FAIL, end + 72, y - 1, 17, ROSE if fails else MIST)
            if marks.is_turned(played, self.needed):
                marks.draw_turned(canvas, end, y - 10)
        else:
            canvas.icon(_REJECTED if _is_rejected(played) else _WAITING, end + 22, y - 1, 24, STONE)


def _is_rejected(played: Round) -> bool:
    return played.ayes is not None and not played.approved


def grid(scene: Scene, *, by_side: bool = False) -> Picture | None:
    played = rounds(scene.view.events)
    if not played:
        return None
    sides = scene.reveal.sides if by_side and scene.reveal else ()
    events = scene.reveal.events if scene.reveal and sides else ()
    changed = frozenset(int(event.audience) for event in events if CHANGED_SIDE.matches(event))
    legend = [
        *_legend(scene, played, sides),
        *[Entry(_SWITCHED, WHITE, scene.say("picture-switched"))] * bool(changed),
    ]
    proposals = [e.prompt for e in scene.view.events if ASKED.matches(e) and e.words == (PROPOSE.key,)]
    hands = tuple(
        (s.seat, min(bisect_left(proposals, s.prompt), len(played))) for s in scene.table.successions
    )
    drawing = Grid(
        portraits(scene, in_turn=True), played, sides, tuple(legend), scene.view.fails_needed, changed, hands
    )
    return Picture("record.png", scene.say("picture-record"), drawing)


def _legend(scene: Scene, played: tuple[Round, ...], sides: tuple[str, ...]) -> Iterator[Entry]:
    say = scene.say
    yield Entry(marks.LEADER, GOLD, say("picture-leader"))
    yield Entry(marks.TEAM, GOLD, say("picture-rode"))
    yield Entry(marks.TEAM, MIST, say("picture-proposed"))
    yield Entry(marks.AYE, GREEN, say.word("approve"))
    yield Entry(marks.NAY, ROSE, say.word("reject"))
    if any(map(_is_rejected, played)):
        yield Entry(_REJECTED, STONE, say("picture-rejected"))
    if not (played[-1].result or _is_rejected(played[-1])):
        yield Entry(_WAITING, STONE, say("picture-undecided"))
    if any(each.result for each in played):
        for result, icon in marks.RESULTS.items():
            yield Entry(icon, COLOURS[result], say("picture-result", result=result), badge=True)
        yield Entry(marks.FAIL, ROSE, say("picture-fails"))
    for side in sorted(set(sides), reverse=True):
        yield Entry(emblem(side, side), COLOURS[side], say.word(side), badge=True)
    if any(marks.is_turned(each, scene.view.fails_needed) for each in played):
        yield marks.turned_entry(say("picture-turned"))
    if scene.table.successions:
        yield Entry(_NEW_PLAYER, WHITE, say("picture-new-player"))
    if any(seat.played_by_computer for seat in scene.table.seats):
        yield Entry("robot", MIST, say("picture-computer"))
    yield Entry("hashtag", MIST, say("picture-numbers"))
