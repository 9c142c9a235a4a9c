"""Places that tenants share, such as those in a model's queue."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from pagecast.runtime.protocols.errors import ApiError, queue_full


class Quota:
    """Half of the places are reserved for the tenants in equal parts, and the rest go to whoever comes first.

    So a lone busy tenant can use most of them, but can never shut another out.
    """

    def __init__(self, capacity: int, tenants: Collection[str]) -> None:
        self._capacity, self._held = capacity, dict.fromkeys(tenants, 0)
        self._reserve = (capacity // len(tenants) + 1) // 2

    @contextmanager
    def hold(self, tenant: str, places: int = 1) -> Iterator[None]:
        """Raises a 429 if the places are taken, and a 400 if the tenant could never have so many."""
        others = [max(held, self._reserve) for other, held in self._held.items() if other != tenant]
        if places > (limit := self._capacity - self._reserve * len(others)):
            raise ApiError(400, f"This asks for {places} choices, and the queue holds {limit}. Split it.")
        if self._held[tenant] + places + sum(others) > self._capacity:
            raise queue_full()
        self._held[tenant] += places
        try:
            yield
        finally:
            self._held[tenant] -= places
