"""Slots that tenants share, such as those in a model's queue."""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from pagecast.runtime.protocols.errors import ApiError, queue_full


class Quota:
    """Half of the slots are reserved for the tenants in equal parts, and the rest go to whoever comes first.

    So a lone busy tenant can use most of them, but can never shut another out.
    """

    def __init__(self, capacity: int, tenants: Collection[str]) -> None:
        self._used = Counter[str]()
        self.resize(capacity, tenants)

    def resize(self, capacity: int, tenants: Collection[str]) -> None:
        """Slots that are held stay so."""
        self._capacity, self._tenants = capacity, tenants
        self._reserve = (capacity // len(tenants) + 1) // 2

    @contextmanager
    def hold(self, tenant: str, slots: int = 1, unit: str = "choices") -> Iterator[None]:
        """Raises a 429 if the slots are taken, and a 400 if the tenant could never have so many."""
        others = [max(self._used[other], self._reserve) for other in self._tenants if other != tenant]
        if slots > (limit := self._capacity - self._reserve * len(others)):
            raise ApiError(400, f"This asks for {slots:,} {unit}, and the queue holds {limit:,}. Split it.")
        if self._used[tenant] + slots + sum(others) > self._capacity:
            raise queue_full()
        self._used[tenant] += slots
        try:
            yield
        finally:
            self._used[tenant] -= slots
