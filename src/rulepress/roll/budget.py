"""Stops one result, or one command's results, from growing without end."""

from rulepress import limits
from rulepress.roll.mistakes import Mistake

_SAMPLE = 0.02  # of a limit: enough to tell what the whole batch will take


class Budget:
    """What one result has taken."""

    __slots__ = ("_characters", "rolls")

    def __init__(self) -> None:
        self.rolls = self._characters = 0

    def spend(self, rolls: int, characters: int = 0) -> None:
        self.rolls += rolls
        self._characters += characters
        if self.rolls > limits.ROLLS_IN_A_RESULT:
            message = f"One result takes more than {limits.ROLLS_IN_A_RESULT:,} rolls."
            raise Mistake("limit", message, "Roll fewer, or see if a table keeps rolling itself.")
        if self._characters > limits.RESULT_LENGTH:
            message = f"One result is longer than {limits.RESULT_LENGTH:,} characters."
            raise Mistake("limit", message, "Roll fewer, or shorten the text.")


class BatchBudget:
    """Refuses as soon as the first results show that the rest would take too much."""

    def __init__(self, count: int) -> None:
        if not 1 <= count <= limits.RESULTS:
            message = f"Results come from 1 to {limits.RESULTS:,} at a time, not {count:,}."
            raise Mistake("limit", message, "Ask for fewer.")
        self._count = count
        self._done = self._rolls = self._characters = 0

    def discard(self, rolls: int) -> bool:
        """Counts a try that was thrown away. False when there is nothing left for another."""
        self._rolls += rolls
        return self._rolls <= limits.ROLLS_IN_A_BATCH

    def keep(self, rolls: int, characters: int = 0) -> None:
        self._done += 1
        self._rolls += rolls
        self._characters += characters
        used = max(self._rolls / limits.ROLLS_IN_A_BATCH, self._characters / limits.BATCH_LENGTH)
        if used > _SAMPLE and used * self._count > self._done:
            message = (
                f"{self._count:,} of these would take more than {limits.ROLLS_IN_A_BATCH:,} rolls "
                f"or {limits.BATCH_LENGTH:,} characters."
            )
            raise Mistake("limit", message, "Ask for fewer.")
