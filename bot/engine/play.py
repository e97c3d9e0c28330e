"""Start a game and apply moves to it."""

from msgspec.structs import asdict, replace

from bot.engine.dealing import check_deal, public_setup
from bot.engine.errors import ECHO, IllegalMove
from bot.engine.game import Game
from bot.engine.kinds import TALK
from bot.engine.order import ORDER
from bot.engine.registry import STEPS, rulebook
from bot.engine.state import Deal, Event, Move, Prompt
from bot.engine.talk import statement
from bot.engine.whole import State

NOT_FOR_YOU = "not_for_you"
_TEAM_SIZES = {5: (2, 3, 2, 3, 3), 6: (2, 3, 4, 3, 4), 7: (2, 3, 3, 4, 4)}
_LARGE_TEAM_SIZES = (3, 4, 4, 5, 5)
_PHASE_AFTER = dict(zip(("", *ORDER), ORDER, strict=False))


def start(deal: Deal) -> State:
    """The game at its first prompt. Raises IllegalSetup."""
    check_deal(deal)
    setup = public_setup(deal)
    book = rulebook(setup)
    state = State(
        deal=deal,
        setup=setup,
        sides=tuple(book.characters[key].side for key in deal.characters),
        leader=deal.leader,
        dagger=deal.dagger,
        team_sizes=tuple(map(book.team_size, _TEAM_SIZES.get(setup.players, _LARGE_TEAM_SIZES))),
        fails_needed=(1, 1, 1, 2 if setup.players >= 7 else 1, 1),
    )
    return _run(state)


def apply(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    """The state after a move, and the events that it caused. Raises IllegalMove."""
    if state.prompt is None:
        raise IllegalMove("game_over")
    if move.kind in TALK:
        after = replace(state, events=(*state.events, statement(state, move)))
    else:
        check_answer(state.prompt, move)
        after = replace(state, answers={**state.answers, move.seat: move.picks})
        if len(after.answers) == len(state.prompt.legal):
            after.prompt = None
            after = _run(after)
    return after, after.events[len(state.events) :]


def check_answer(prompt: Prompt, move: Move) -> None:
    question = prompt.question
    # Turn comes first, so that no other refusal can tell a bystander anything.
    if move.seat not in prompt.legal:
        raise IllegalMove("not_your_turn")
    if move.kind != question.move:
        raise IllegalMove("wrong_move", expected=question.move, text=move.kind[:ECHO])
    if question.optional and not move.picks:
        return
    if len(move.picks) != question.count or len(set(move.picks)) != question.count:
        raise IllegalMove("pick_count", count=question.count)
    for pick in move.picks:
        if pick not in prompt.legal[move.seat]:
            key = NOT_FOR_YOU if pick in question.offered else "not_offered"
            raise IllegalMove(key, text=str(pick)[:ECHO])


def _run(state: State) -> State:
    """Work through the agenda until somebody must answer or the game is over."""
    game = Game(**asdict(state), book=rulebook(state.setup))
    while game.prompt is None and game.outcome is None:
        if game.agenda:
            task, game.agenda = game.agenda[0], game.agenda[1:]
            STEPS[task.step].run(game, *task.args)
        else:
            game.go_to(_PHASE_AFTER[game.phase])
    return State(**{name: getattr(game, name) for name in State.__struct_fields__})
