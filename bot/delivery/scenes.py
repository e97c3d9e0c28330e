"""The one way from a whole table to what a screen may be told of it.

To show a new fact, add a field to `PublicTable`, `Rights` or `Scene`, and fill it in here.
"""

from msgspec.structs import asdict, replace

from bot.engine import State, view
from bot.engine.kinds import ASKED
from bot.engine.registry import MOVES, rulebook
from bot.engine.rules.assassination import STRUCK
from bot.engine.view import reveal
from bot.model.people import Actor
from bot.model.public import PublicTable, Rights
from bot.model.table import Table
from bot.tables.lobby import lobby
from bot.tables.play import endings, playing, suggestions
from bot.tables.seats import clocks, guessing, handover, hosts, idling
from bot.ui.catalogue import Catalogue
from bot.ui.past import debrief as debrief_ui
from bot.ui.people.names import Names
from bot.ui.pictures.chart import Moment
from bot.ui.play.role import is_news
from bot.ui.play.story import Story
from bot.ui.scene import Scene
from bot.ui.screen import Screen


def public(table: Table, seat: int | None = None) -> PublicTable:
    """With a seat, it also has the secret moves that were made for that seat."""
    host_asked = table.game is None and table.clock.first_nudge is not None
    hidden = _hidden_prompts(table)
    return PublicTable(
        **asdict(table.settings),
        id=table.id,
        place=table.place,
        seats=table.seats,
        guests=table.guests if table.over else tuple(guest for guest in table.guests if not guest.guess),
        crowd=table.crowd,
        rated=table.rated,
        voided=table.voided,
        rating_changes=table.rating_changes,
        started=table.game is not None,
        over=table.over,
        closed=table.closed,
        played_out=table.played_out,
        idle_ends_at=idling.ends_at(table),
        votes_to_abandon=endings.votes_to_abandon(table),
        outcome=table.game.outcome if table.game else None,
        ended_at=table.ended_at,
        prompt=table.prompt,
        deadline=table.clock.due,
        computer_due=table.computer_due,
        hears_chat=table.hears_chat,
        solo=table.solo,
        night=table.night,
        may_correct=table.before_vote is not None,
        have_news=_have_news(table.game) if table.game and table.in_person else (),
        paused=table.paused,
        host_answer_due=hosts.answer_due(table) if host_asked else None,
        notices=table.notices,
        successions=tuple(s._replace(answered=None) if s.prompt in hidden else s for s in table.successions),
        stand_ins=tuple(made for made in table.stand_ins if made.prompt not in hidden or made.seat == seat),
    )


def _have_news(game: State) -> tuple[int, ...]:
    """That is no secret: where it would be, everybody has news, as everybody would get a DM."""
    asked = [at for at, event in enumerate(game.events) if ASKED.matches(event)]
    lately = game.events[asked[-2] :] if len(asked) > 1 else None
    seats = range(game.setup.players) if lately is None else {int(e.audience) for e in lately if is_news(e)}
    return tuple(sorted(seats))


def _hidden_prompts(table: Table) -> set[int]:
    """Number the prompts of a running game at which who answered, and when, is a secret."""
    if table.game is None or table.over or not (table.successions or table.stand_ins):
        return set()
    asked = filter(ASKED.matches, table.game.events)
    return {e.prompt for e in asked if clocks.hides_who_answers(e.seats, MOVES[e.words[0]].secret)}


def scene(table: Table, say: Catalogue, seat: int | None = None) -> Scene:
    """Build what one seat, or a spectator, may see of a table that has been dealt."""
    game, facts = playing.dealt(table), public(table, seat)
    return Scene(
        table=facts,
        view=view(game, seat),
        reveal=reveal(game) if table.over else None,
        suggestions=suggestions.received(table, seat),
        names=Names(table.seats, say, facts),
        say=say,
    )


def story(table: Table, say: Catalogue) -> Story:
    seat = next(iter(table.people), None) if table.place.is_dm else None  # nobody else sees that channel
    return Story(public(table), scene(table, say, seat) if table.game else None, say)


def rights(table: Table, actor: Actor) -> Rights:
    seat = table.seat_of(actor.user_id)
    anywhere = Rights(
        seat=seat,
        playing=seat in table.people,
        moderator=actor.moderator,
        in_charge=lobby.is_in_charge(table, actor),
        may_take_hosting=table.game is None and hosts.may_take(table, actor.now),
        waits_for_next=table.crowd.member(actor.user_id).place is not None,
    )
    if table.game is None or table.over:
        return anywhere
    late = clocks.hand_over_targets(table)
    return replace(
        anywhere,
        voted_to_abandon=seat in table.ayes(table.motion_to_abandon),
        may_abandon=not (table.rated and endings.is_decided(table)),
        may_take_back=handover.seat_to_take_back(table, actor.user_id) is not None,
        may_hand_over=tuple(target for target in late if clocks.nudge_unanswered(table, target, actor.now)),
        free_seats=tuple(handover.free_seats(table, actor.user_id, actor.now)),
        may_guess=guessing.refusal(table, actor.user_id) is None,
    )


def debrief(
    table: Table, say: Catalogue, page: int, *, may_post: bool = False, may_void: bool = False
) -> Screen:
    """Draw a page of the Debrief. It is slow, and needs NumPy, so it belongs in the worker."""
    from bot.computer.reading.verdicts import verdicts

    spectator = scene(table, say)
    shared = {s.seat for s in table.successions} | {s.seat for s in table.stand_ins}
    judged = list(verdicts(playing.dealt(table), shared))
    return debrief_ui.debrief(
        spectator,
        page,
        moments(playing.dealt(table)),
        judged,
        _daggers_reason(table),
        may_post=may_post,
        may_void=may_void,
    )


def _daggers_reason(table: Table) -> debrief_ui.Aim | None:
    """Work out how the players looked to a computer that struck at a lone target."""
    from bot.computer.coach import gave_away
    from bot.computer.reading.belief import Belief
    from bot.computer.weights import shipped

    game = playing.dealt(table)
    struck = next(filter(STRUCK.matches, game.events), None)
    if not (struck and len(struck.seats) == 1 and table.seats[struck.actor or 0].computer):
        return None
    belief, (seat,) = Belief(view(game, struck.actor), shipped(table.level)), struck.seats
    odds = belief.target_odds()
    return debrief_ui.Aim(seat, float(odds[seat]), bool(odds.argmax() == seat), gave_away(belief, seat))


def moments(game: State) -> tuple[Moment, ...]:
    """Infer what could be believed at the deal, and after each proposal. Only for a game that is over."""
    from bot.computer.reading import review

    characters = rulebook(game.setup).characters
    evil = [characters[key].side == "evil" for key in game.deal.characters]
    return tuple(
        Moment(
            belief.rounds[-1].quest if belief.rounds else 0,
            tuple(belief.suspicion(belief.odds).tolist()),
            review.like_target(belief, evil),
            review.target(belief, game.deal.characters),
            len(belief.view.events),
        )
        for belief in review.beliefs(view(game))
    )
