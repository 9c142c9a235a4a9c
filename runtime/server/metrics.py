"""What /metrics reports."""

from typing import TypeVar

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from pagecast.runtime.core.scheduler import SchedulerStats

Metric = TypeVar("Metric", Counter, Gauge, Histogram)

_SECONDS = (0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 60, 180)


class Metrics:
    """A server's metrics. With `by_model`, each has a label that names the model."""

    def __init__(self, *, by_model: bool) -> None:
        self.registry = registry = CollectorRegistry()
        self.by_model, labels = by_model, ["model"] * by_model
        ProcessCollector(registry=registry)

        def gauge(name: str, meaning: str) -> Gauge:
            return Gauge(f"pagecast_{name}", meaning, labels, registry=registry)

        def counter(name: str, meaning: str, *more: str) -> Counter:
            return Counter(f"pagecast_{name}", meaning, [*labels, *more], registry=registry)

        def seconds(name: str, meaning: str) -> Histogram:
            return Histogram(f"pagecast_{name}_seconds", meaning, labels, buckets=_SECONDS, registry=registry)

        self.running = gauge("requests_running", "Requests that hold KV blocks, or that an encoder has open.")
        self.waiting = gauge("requests_waiting", "Requests in the queue.")
        self.cache_usage = gauge("kv_cache_usage_ratio", "The share of KV blocks in use.")
        self.prompt_tokens = counter("prompt_tokens", "Prompt tokens.")
        self.cached_tokens = counter(
            "prefix_cache_hit_tokens", "Prompt tokens that the prefix cache supplied."
        )
        self.generated_tokens = counter("generated_tokens", "Generated tokens.")
        self.preemptions = counter("preemptions", "Times that a request gave up its blocks to an older one.")
        self.draft_tokens = counter("draft_tokens", "Speculative tokens that a step checked.")
        self.accepted_tokens = counter("draft_tokens_accepted", "Those of them that were accepted.")
        self.requests = counter("requests", "Requests that ended, by how.", "outcome")
        self.first_token = seconds("time_to_first_token", "From a request's arrival to its first token.")
        self.between_tokens = seconds("time_between_tokens", "From one piece of a reply to the next.")


class ModelMetrics:
    """One model's series. An adapter's requests count as its base's."""

    def __init__(self, metrics: Metrics, name: str) -> None:
        self._metrics, self._labels = metrics, [name] * metrics.by_model
        self.prompt_tokens = self._series(metrics.prompt_tokens)
        self.cached_tokens = self._series(metrics.cached_tokens)
        self.generated_tokens = self._series(metrics.generated_tokens)
        self.first_token = self._series(metrics.first_token)
        self.between_tokens = self._series(metrics.between_tokens)
        self._last = SchedulerStats(running=0)

    def update(self, stats: SchedulerStats) -> None:
        """Bring the scheduler's series up to date, before they are scraped."""
        self._series(self._metrics.running).set(stats.running)
        self._series(self._metrics.waiting).set(stats.waiting)
        self._series(self._metrics.cache_usage).set(stats.cache_usage)
        self._series(self._metrics.preemptions).inc(stats.preemptions - self._last.preemptions)
        self._series(self._metrics.draft_tokens).inc(stats.draft_tokens - self._last.draft_tokens)
        self._series(self._metrics.accepted_tokens).inc(stats.accepted_tokens - self._last.accepted_tokens)
        self._last = stats

    def remove_gauges(self) -> None:
        """For a model that is no longer served."""
        if self._labels:
            for gauge in (self._metrics.running, self._metrics.waiting, self._metrics.cache_usage):
                gauge.remove(*self._labels)

    def count_requests(self, outcome: str, count: int = 1) -> None:
        self._metrics.requests.labels(*self._labels, outcome).inc(count)

    def _series(self, metric: Metric) -> Metric:
        return metric.labels(*self._labels) if self._labels else metric
