"""Why something may not be done, as a key that the catalogue puts into words."""

Detail = int | str | tuple[str, ...]

ECHO = 40  # how much of an unknown word a message repeats


class Refusal(Exception):
    """A tuple among the details holds game words, and a `reason` names the text `why-REASON`."""

    def __init__(self, key: str, **details: Detail) -> None:
        # The details stay out of the message: it may be logged, and they may be secret.
        super().__init__(key)
        self.key = key
        self.details = details


class IllegalMove(Refusal):
    pass


class IllegalSetup(Refusal):
    pass


class Advice(Refusal):
    """An objection to a set-up that the host may overrule."""
