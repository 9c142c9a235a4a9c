"""Finding the fewest matrices to keep in int8 for a limit on the KL."""

from collections.abc import Callable
from functools import cache

from pagecast.runtime.options import Precision


def fewest_that_meet(limit: float, most: int, measure: Callable[[int, Precision], float]) -> int:
    """`measure` gives the KL with that many of the ranked matrices in int8. `most` if no count is enough.

    The search runs in exact mode, which is the same on every CPU. The default settings add a little KL and
    must meet the limit too, so where they do not, it goes on with that much to spare.
    """
    kl, low, spare = cache(measure), 0, 0.0
    while True:
        high = low if kl(low, "exact") + spare <= limit else most
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if kl(middle, "exact") + spare <= limit else (middle + 1, high)
        if low == most or kl(low, "auto") <= limit:
            return low
        low, spare = low + 1, kl(low, "auto") - kl(low, "exact")
