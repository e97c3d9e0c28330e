"""The board: a row for each player, and a column for each quest. This quest's has one for each proposal."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.engine.registry import CARDS
from bot.engine.rules.quests import CARD
from bot.engine.state import PROPOSALS, Token
from bot.ui.pictures import marks
from bot.ui.pictures.canvas import (
    BRONZE,
    COLOURS,
    DUSK,
    GOLD,
    GREEN,
    MIST,
    NIGHT,
    RED,
    ROSE,
    SLATE,
    STONE,
    WHITE,
    WIDTH,
    Canvas,
    Colour,
    Drawing,
    blend,
    text_width,
)
from bot.ui.pictures.icons import emblem
from bot.ui.pictures.marks import Entry, alt_text
from bot.ui.pictures.portraits import SIZE, Portrait, portraits
from bot.ui.pictures.standing import DAGGER, Standing, standing
from bot.ui.scene import Scene
from bot.ui.screen import Avatars, Picture

_HEIGHT = WIDTH * 4 // 5  # with which a seven-player message fits a phone. Only larger tables exceed it.
_FITTING_PLAYERS = 7
_HEAD, _MARGIN, _NAME = 108, 8, 70
_QUEST, _DECIDED_QUEST, _PROPOSAL = 52, 76, 46  # the widths of columns
_LOWEST_ROW, _USUAL_ROW, _HIGHEST_ROW = 46, 54, 62
_BADGE, _SMALL_BADGE, _QUEST_BADGE, _MOST_BAND = 36, 26, 44, 126
_TOKEN = (124, 92, 214)


class Board(Drawing, frozen=True):
    now: Standing
    players: tuple[Portrait, ...]
    title: str
    subtitle: str
    task: str  # what this quest takes
    legend: tuple[Entry, ...]

    def draw(self, avatars: Avatars) -> Canvas:
        count, edges = len(self.players), self._edges()
        on_quests = [Counter(t.kind for t in self.now.tokens if t.quest == q) for q in range(1, len(edges))]
        deepest = max(map(len, on_quests))
        size = min(_QUEST_BADGE, _MOST_BAND // max(deepest, 1))
        band = size * deepest
        legend, row = marks.legend_lines(self.legend), _USUAL_ROW
        if count <= _FITTING_PLAYERS:
            room = _HEIGHT - _HEAD - band - 2 * _MARGIN
            legend = legend[: max(room - count * _LOWEST_ROW, 0) // marks.LINE]
            row = min((room - marks.LINE * len(legend)) // count, _HIGHEST_ROW)
        foot = _HEAD + row * count
        canvas = Canvas(foot + band + marks.LINE * len(legend) + 2 * _MARGIN)
        ys = [_HEAD + row * (seat + 0.5) for seat in range(count)]
        self._draw_ground(canvas, edges, ys, row, foot + band + 4)
        self._draw_heading(canvas, edges[0])
        for player, y in zip(self.players, ys, strict=True):
            self._draw_player(canvas, avatars, player, y, row, edges[0] - 8)
        for at, tokens in enumerate(on_quests):
            left, right = edges[at : at + 2]
            if at + 1 == self.now.quest:
                self._draw_proposals(canvas, left, right, ys, row)
            else:
                self._draw_quest(canvas, at, (left + right) / 2, ys)
            for line, (kind, copies) in enumerate(tokens.items()):
                x, y = (left + right) / 2, foot + size * (line + 0.5)
                canvas.badge(emblem(kind, "token"), x, y, size - 2, _colour(kind))
                if copies > 1:
                    canvas.disc(x + 16, y + 8, 24, WHITE)
                    canvas.text(str(copies), x + 16, y + 8, 22, NIGHT, bold=True)
        marks.draw_legend(canvas, legend, foot + band + _MARGIN + 2)
        return canvas

    def _edges(self) -> list[int]:
        """Give where each quest's column starts, and where the last ends."""
        now = self.now
        other = _QUEST if now.quest else _DECIDED_QUEST
        quests = range(1, len(now.team_sizes) + 1)
        widths = [_PROPOSAL * PROPOSALS + 8 if quest == now.quest else other for quest in quests]
        return [WIDTH - _MARGIN - sum(widths[at:]) for at in range(len(widths) + 1)]

    def _draw_ground(self, canvas: Canvas, edges: list[int], ys: list[float], row: int, foot: int) -> None:
        for seat, y in enumerate(ys):
            colour = BRONZE if seat in self.now.team else DUSK
            if Token(DAGGER, seat) in self.now.tokens:
                colour = blend(DUSK, RED, 0.4)
            canvas.plate(_MARGIN, y - row / 2 + 1, WIDTH - _MARGIN, y + row / 2 - 2, colour)
        if quest := self.now.quest:
            left, right = edges[quest - 1] + 2, edges[quest] - 2
            canvas.plate(left, _MARGIN, right, foot, SLATE, 14)
            for seat, y in enumerate(ys):
                canvas.box(left, y - row / 2 - 2, right, y - row / 2 + 1, DUSK)
                if seat in self.now.team:
                    canvas.box(left, y - row / 2 + 1, right, y + row / 2 - 2, blend(BRONZE, MIST, 0.14))

    def _draw_heading(self, canvas: Canvas, right: int) -> None:
        loose = [token for token in self.now.tokens if token.seat is None and token.quest is None]
        room = right - 24
        tokens = min(_BADGE * len(loose), room // 2)
        canvas.text(self.title, 14, 36, 42, align="left", room=room - tokens, bold=True)
        _draw_tokens(canvas, loose, right - 6 - tokens, 36, _BADGE, tokens)
        last_chance = self.now.rejections == PROPOSALS - 1
        canvas.text(self.subtitle, 14, 82, 26, ROSE if last_chance else MIST, align="left", room=room)

    def _draw_player(
        self, canvas: Canvas, avatars: Avatars, player: Portrait, y: float, row: int, right: int
    ) -> None:
        player.draw(canvas, avatars, 37, y, min(SIZE, row - 3))
        if player.seat == self.now.leader:
            marks.draw_crown(canvas, 19, y - row / 2 + 11, 28)
        held = [token for token in self.now.tokens if token.seat == player.seat]
        ink = GOLD if player.seat in self.now.team else WHITE
        room = right - _NAME
        beside = room - _BADGE * len(held)
        if not held or text_width(player.name, 22) <= beside:
            canvas.text(player.name, _NAME, y, 30, ink, align="left", room=beside)
            _draw_tokens(canvas, held, _NAME + beside + 4, y, _BADGE)
        else:
            canvas.text(player.name, _NAME, y - row / 4, 23, ink, align="left", room=room)
            _draw_tokens(canvas, held, _NAME, y + row / 4 - 2, min(_SMALL_BADGE, row // 2), room)

    def _draw_quest(self, canvas: Canvas, at: int, x: float, ys: list[float]) -> None:
        """Draw a quest that is over, or still to come."""
        now, size = self.now, 48 if self.now.quest else 56
        needed = now.fails_needed[at]
        if at >= len(now.ridden):
            canvas.disc(x, 36, size, STONE)
            canvas.disc(x, 36, size - 6, NIGHT)
            canvas.text(str(now.team_sizes[at]), x, 36, 30, MIST, bold=True)
            for number in range(needed if needed > 1 else 0):
                canvas.icon(marks.FAIL, x + 23 * (number - (needed - 1) / 2), 84, 21, MIST)
            return
        ridden = now.ridden[at]
        assert ridden.result
        marks.draw_result(canvas, ridden.result, x, 36, size)
        if marks.is_turned(ridden, now.fails_needed):
            marks.draw_turned(canvas, x + 13, 56)
        fails = marks.fails_in(ridden)
        ink = ROSE if fails else MIST
        if needed > 1:
            canvas.text(f"{fails}/{needed}", x, 84, 26, ink, bold=True)
        else:
            canvas.text(str(fails), x - 11, 84, 26, ink, bold=True)
            canvas.icon(marks.FAIL, x + 9, 84, 19, ink)
        for seat in ridden.team:
            canvas.icon(marks.TEAM, x, ys[seat], 32, COLOURS[ridden.result])

    def _draw_proposals(self, canvas: Canvas, left: int, right: int, ys: list[float], row: int) -> None:
        now, under_way = self.now, self.now.stage != "between"
        canvas.plate(left + 8, 14, right - 8, 58, GOLD if under_way else STONE, 10)
        ink = NIGHT if under_way else WHITE
        canvas.text(self.task, (left + right) / 2, 36, 28, ink, room=right - left - 28, bold=True)
        xs = [left + 4 + _PROPOSAL * (at + 0.5) for at in range(PROPOSALS)]
        for x, played in zip(xs, now.proposals, strict=False):
            latest = played is now.proposals[-1]
            if not latest:
                canvas.badge(marks.NAY, x, 84, 30, RED)
            elif played.approved:
                canvas.badge(marks.FIFTH if played.ayes is None else marks.AYE, x, 84, 34, GREEN, NIGHT)
            else:
                canvas.disc(x, 84, 34, GOLD)
                canvas.text(str(played.number), x, 84, 26, NIGHT, bold=True)
            for seat, y in enumerate(ys):
                marks.draw_part(canvas, played, seat, x, y, min(40, row - 10), GOLD if latest else MIST)
        for at, seat in enumerate(now.to_lead, len(now.proposals)):
            fifth = at + 1 == PROPOSALS
            canvas.text(str(at + 1), xs[at], 84, 26, ROSE if fifth else MIST)
            if fifth:
                canvas.icon(marks.FIFTH, xs[at], ys[seat], 30, ROSE)
            else:
                canvas.icon(marks.LEADER, xs[at], ys[seat], 22, blend(STONE, MIST, 0.3))


def _colour(token: str) -> Colour:
    """A card's token has the colour of the side that it helps."""
    if token in CARDS:
        return COLOURS[CARDS[token].counts_as]
    return RED if token == DAGGER else _TOKEN


def _draw_tokens(
    canvas: Canvas, tokens: Sequence[Token], left: float, y: float, size: int, room: float = WIDTH
) -> None:
    for at, token in enumerate(tokens):
        x = left + size / 2 + at * min(size, (room - size) / max(len(tokens) - 1, 1))
        canvas.badge(emblem(token.kind, "token"), x, y, size - 1, _colour(token.kind))


def board(scene: Scene) -> Picture:
    say, now = scene.say, standing(scene.view)
    title = say("picture-title", stage=now.stage, quest=scene.view.quest)
    successes = scene.view.results.count("success")
    subtitle = say(
        "picture-subtitle",
        stage=now.stage,
        rejections=now.rejections,
        votes=now.votes,
        successes=successes,
        failures=len(scene.view.results) - successes,
    )
    at = (now.quest or 1) - 1
    task = say("picture-task", size=now.team_sizes[at], fails=now.fails_needed[at])
    drawing = Board(now, portraits(scene, in_turn=True), title, subtitle, task, tuple(_legend(scene, now)))
    return Picture("board.jpg", alt_text([f"{title}. {subtitle}.", *_in_words(scene, now)]), drawing)


def _legend(scene: Scene, now: Standing) -> Iterator[Entry]:
    """Name the marks that are on the board. The hardest to guess come first, as room may run out."""
    say = scene.say
    if any(marks.is_turned(past, now.fails_needed) for past in now.ridden):
        yield marks.turned_entry(say("picture-turned"))
    counts = Counter(t.kind for t in sorted(now.tokens, key=lambda token: token.quest is not None))
    for kind, count in counts.items():
        words = f"{say.word(kind)}: {count}" if kind in CARDS else say.word(kind)
        yield Entry(emblem(kind, "token"), _colour(kind), words, badge=True)
    if now.to_lead:
        yield Entry(marks.FIFTH, ROSE, say("picture-fifth", votes=now.votes))
    elif now.stage == "riding" and now.proposals[-1].ayes is None:
        yield Entry(marks.FIFTH, GREEN, say("picture-unvoted"))
    if now.team or now.ridden or len(now.proposals) > 1:
        yield Entry(marks.TEAM, GOLD, say("picture-team"))
    if now.quest:
        yield Entry(marks.LEADER, GOLD, say("picture-leader"))
    if now.ridden or max(now.fails_needed) > 1:
        yield Entry(marks.FAIL, MIST, say("picture-fails"))


def _last_prompt_of(scene: Scene, quest: int) -> int:
    return max(e.prompt for e in scene.view.events if e.quest == quest and e.words[:1] == (CARD.key,))


def _in_words(scene: Scene, now: Standing) -> Iterator[str]:
    """Tell the board, beginning with what matters most."""
    say, name = scene.say, scene.names.label

    def listed(seats: Sequence[int]) -> str:
        return ", ".join(map(name, seats)) or say("nobody")

    if now.leader is not None:
        yield f"{say('picture-leader')}: {name(now.leader)}."
    if now.team:
        yield f"{say('picture-team')}: {listed(now.team)}."
    if now.fifth is not None:
        yield f"{say('picture-fifth', votes=now.votes)}: {name(now.fifth)}."
    if now.quest:
        sizes = zip(now.team_sizes[now.quest - 1 :], now.fails_needed[now.quest - 1 :], strict=True)
        tasks = "; ".join(say("picture-task", size=size, fails=fails) for size, fails in sizes)
        yield say("picture-alt-ahead", quest=now.quest, tasks=tasks)
    for past in now.ridden:
        then = scene.names.at(_last_prompt_of(scene, past.quest)) if scene.table.successions else scene.names
        fails, team = marks.fails_in(past), ", ".join(map(then.label, past.team))
        yield say("picture-alt-ridden", quest=past.quest, result=past.result, fails=fails, team=team)
        if marks.is_turned(past, now.fails_needed):
            yield f"{say('picture-turned')}."
    for token in now.tokens:
        word = say.word(token.kind)
        if token.seat is not None:
            yield f"{word}: {name(token.seat)}."
        else:
            yield say("picture-alt-token", token=word, quest=token.quest or 0)
    for made in reversed(now.proposals):
        seats = {"leader": name(made.leader), "team": listed(made.team)}
        if made.ayes is not None:
            yield say("picture-alt-vote", number=made.number, ayes=listed(made.ayes), **seats)
        elif made.approved:
            yield say("picture-alt-unvoted", number=made.number, **seats)
