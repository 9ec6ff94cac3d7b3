"""The ways to say no."""


class Refused(Exception):
    """Bad input, caught before anything changed.

    `code` is stable, for programs. `advice` is a sentence that says what would work.
    """

    def __init__(self, code: str, advice: str) -> None:
        super().__init__(code, advice)
        self.code = code
        self.advice = advice

    def __str__(self) -> str:
        return self.advice


class Failed(Exception):
    """Something outside the program did not work. The message says what, and what to do."""
