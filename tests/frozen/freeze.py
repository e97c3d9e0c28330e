"""Write a snapshot for each step, move and kind of event that no frozen game holds yet.

Run it with `make freeze`. It only adds files.
"""

import sys
from itertools import chain

import msgspec

from bot.engine.registry import EVENTS, MOVES
from tests.frozen.files import SNAPSHOTS, Key, frozen_keys, keys_in
from tests.samples import games_of, sample_games, single_rule_setups

MOST_GAMES_PER_SETUP = 100


def declared_keys():
    return {Key("event", key) for key in EVENTS} | {Key("move", key) for key in MOVES}


def storable_steps():
    """The steps that are on the agenda at some prompt. A game is stored only then, or once it is over."""
    steps = {task.step for game in sample_games() for state in game for task in state.agenda}
    return {Key("step", step) for step in steps}


def unfrozen_keys():
    return (declared_keys() | storable_steps()) - frozen_keys()


def find(keys):
    """For as many of these keys as random play reaches, a game's first state that holds it."""
    missing = set(keys)
    for game in chain(sample_games(), games_of(single_rule_setups(), range(MOST_GAMES_PER_SETUP))):
        for state in game:
            if found := missing & keys_in(state):
                missing -= found
                yield state, found
        if not missing:
            return


def write(folder, key, state):
    folder.mkdir(exist_ok=True)
    number = len(list(folder.glob("*.json"))) + 1
    path = folder / f"{number:03}-{key.sort}-{key.name}.json"
    with path.open("xb") as file:
        file.write(msgspec.json.encode(state) + b"\n")
    return path


def main():
    missing = unfrozen_keys()
    for state, found in find(missing):
        print(f"Wrote {write(SNAPSHOTS, min(found), state)}")
        missing -= found
    if missing:
        sys.exit("No random game reached: " + ", ".join(f"the {key.sort} {key.name}" for key in missing))
    print("Every step, move and kind of event is frozen.")


if __name__ == "__main__":
    main()
