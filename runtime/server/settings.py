"""What a server is told besides its models. All of it can change while it runs."""

from dataclasses import dataclass, field

from pagecast.runtime.server.access import AccessPolicy


@dataclass(frozen=True, kw_only=True)
class Settings:
    policy: AccessPolicy = field(default_factory=AccessPolicy)
    max_queue: int = 256
    """Each model's replies that run or wait."""
    drain_seconds: float = 20
    truncate: bool = False
