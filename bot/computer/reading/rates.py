"""How talk is read. The recorded games hold none, so these are set by hand and tried against tricks.

None is 0, so no words can make anything certain.
"""

# How likely one who knows the truth is to say a false thing, beside a true one.
SLIP_WHEN_SURE = 0.15
SLIP_WHEN_LEANING = 0.4
SLIP_ON_A_TEAM = 0.3

# How often a speaker's opinions come from more than the table has seen. For Evil, they are then false.
SEERS_CANDOUR = 0.7
FOLLOWERS_CANDOUR = 0.4  # from whom they see
FOLLOWERS_INSIGHT = 0.5  # from following the right one
GOOD_INSIGHT = 0.12
EVIL_GUILE = 0.12
EVIL_CANDOUR = 0.05  # they are true instead, to look like a seer's or to seem no partner
# The same, once the speaker has claimed a character, and so has nothing left to hide.
OPEN_CANDOUR = 0.92
OPEN_GUILE = 0.3
DAGGER_HEEDS_INSIGHT = 2.5  # as a power: once the table follows a seer, moves no longer tell who it is

# How likely a player is to claim a character that is not theirs, beside its true holder.
GOOD_LIE = 0.015
EVIL_LIE = 0.12
CAUGHT_OUT = 0.03  # Good's chance to confess, or to go against the record, beside Evil's
TARGET_HIDES = 2  # times as often as other Good players lie
PLAIN_CLAIM = 5  # times as often, for a character that fills seats
TARGET_OWNS_UP = 0.12  # beside other characters
DAGGER_HEEDS_CLAIMS = 0.35  # as a power: Good has most reason to mislead the dagger

# How likely a checker is to say "Evil".
EVIL_BETRAYS = 0.2
EVIL_SLANDERS = 0.45
CHECK_MISLEADS = 0.2  # where a character can show the other side
