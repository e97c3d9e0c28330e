"""Who sits with whom on a game night."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate, pairwise, permutations

from bot.store.league.skill import Skill


def by_rating(people: Sequence[int], sizes: Sequence[int], ratings: Mapping[int, int]) -> list[list[int]]:
    """The best sit together, then the next best."""
    ranked = sorted(people, key=lambda user_id: -ratings.get(user_id, Skill().rating))
    return [ranked[start:end] for start, end in pairwise((0, *accumulate(sizes)))]


def with_new_people(
    people: Sequence[int], sizes: Sequence[int], earlier: Sequence[Collection[int]]
) -> list[list[int]]:
    """Each in turn joins the table at which they have met the fewest; among equals, the emptiest."""
    met = Counter(pair for group in earlier for pair in permutations(group, 2))
    last_table = {user_id: at for at, group in enumerate(earlier) for user_id in group}
    groups: list[list[int]] = [[] for _ in sizes]
    for user_id in sorted(people, key=lambda user_id: -last_table.get(user_id, -1)):
        free = (group for group, size in zip(groups, sizes, strict=True) if len(group) < size)
        min(free, key=lambda group: (sum(met[user_id, other] for other in group), len(group))).append(user_id)
    return groups
