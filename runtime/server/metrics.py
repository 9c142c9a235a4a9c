"""What /metrics reports."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from pagecast.runtime.core.scheduler import Scheduler

_SECONDS = (0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 60, 180)


class Metrics:
    def __init__(self, scheduler: Scheduler) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        for name, meaning, read in (
            ("requests_running", "Requests that hold KV blocks.", lambda: len(scheduler.running)),
            ("requests_waiting", "Requests in the queue.", lambda: len(scheduler.waiting)),
            ("kv_cache_usage_ratio", "The share of KV blocks in use.", lambda: scheduler.cache.usage),
        ):
            Gauge(f"pagecast_{name}", meaning, registry=registry).set_function(read)

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"pagecast_{name}", meaning, labels, registry=registry)

        def seconds(name: str, meaning: str) -> Histogram:
            return Histogram(f"pagecast_{name}_seconds", meaning, buckets=_SECONDS, registry=registry)

        self.prompt_tokens = counter("prompt_tokens", "Prompt tokens.")
        self.cached_tokens = counter(
            "prefix_cache_hit_tokens", "Prompt tokens that the prefix cache supplied."
        )
        self.generated_tokens = counter("generated_tokens", "Generated tokens.")
        self.preemptions = counter("preemptions", "Times that a request gave up its blocks to an older one.")
        self.requests = counter("requests", "Requests that ended, by how.", "outcome")
        self.first_token = seconds("time_to_first_token", "From a request's arrival to its first token.")
        self.between_tokens = seconds("time_between_tokens", "From one piece of a reply to the next.")
