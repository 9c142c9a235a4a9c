"""One HTTP request's counts and times, for its log line, the metrics and the watchdog."""

import logging
import time

from pagecast.manifests.errors import PagecastError
from pagecast.runtime.engine.completion import Completion
from pagecast.runtime.engine.engine import Output
from pagecast.runtime.protocols.errors import ApiError, as_api_error
from pagecast.runtime.server.router import Endpoint

logger = logging.getLogger(__name__)


class RequestStats:
    """Observes a request's call to the engine. The token counts are summed over its choices."""

    def __init__(self, endpoint: Endpoint, choices: int, arrived: float, request_id: str) -> None:
        self._request_id = request_id
        self._metrics, self._watchdog = endpoint.metrics, endpoint.watchdog
        self._unfinished, self._arrived = choices, arrived
        self._last_output_at: dict[int, float] = {}
        self.prompt_tokens = self.cached_tokens = self.generated_tokens = 0
        self.first_token_seconds: float | None = None
        self.error_status: int | None = None
        """Of a stream that failed after it had sent 200."""

    def on_output(self, index: int, output: Output) -> None:
        self._watchdog.record_success()
        if isinstance(output, Completion):
            self._record_tokens(index, output)
        else:
            self._metrics.prompt_tokens.inc(output.prompt_tokens)
        if output.finish_reason:
            self._unfinished -= 1
            self._metrics.count_requests(output.finish_reason)

    def on_abort(self, error: PagecastError | None) -> None:
        status = as_api_error(error).status if error else 0
        self._metrics.count_requests("error" if status >= 500 else "aborted", self._unfinished)
        if error:
            self._watchdog.record_failure(error)
        if status >= 500 and not isinstance(error, ApiError):
            logger.error("A request failed: %s request_id=%s", error, self._request_id)

    def _record_tokens(self, index: int, piece: Completion) -> None:
        metrics, now = self._metrics, time.perf_counter()
        if index in self._last_output_at:
            metrics.between_tokens.observe(now - self._last_output_at[index])
        else:
            self.first_token_seconds = self.first_token_seconds or now - self._arrived
            self.prompt_tokens += len(piece.prompt_token_ids)
            self.cached_tokens += piece.cached_tokens
            metrics.first_token.observe(now - self._arrived)
            metrics.prompt_tokens.inc(len(piece.prompt_token_ids))
            metrics.cached_tokens.inc(piece.cached_tokens)
        self._last_output_at[index] = now
        self.generated_tokens += len(piece.token_ids)
        metrics.generated_tokens.inc(len(piece.token_ids))
