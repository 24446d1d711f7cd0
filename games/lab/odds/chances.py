"""A count of hands as a reader would say it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Chance:
    count: int
    total: int

    @property
    def share(self) -> float:
        return self.count / self.total

    @property
    def hands(self) -> str:
        return f"{self.count:,}"

    @property
    def words(self) -> str:
        """A percentage, or "1 in so many" for less than one in a hundred."""
        if not self.count:
            return "never"
        if self.share < 0.01:
            return f"1 in {self.total / self.count:,.0f}"
        # What can fail is not rounded up to a certainty.
        if 0.9995 <= self.share < 1:
            return "over 99.9%"
        return f"{self.share:.1%}"
