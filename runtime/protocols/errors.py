"""Failures with an HTTP status, in OpenAI's shape or Anthropic's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from pagecast.manifests.errors import (
    ContextLengthError,
    PagecastError,
    RequestError,
    StageLost,
    StreamNotRead,
)
from pagecast.runtime.sandbox.budget import WorkerLost
from pagecast.runtime.text.tools.tool_rules import ToolError

_TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}
_ANTHROPIC_TYPES = _TYPES | {
    404: "not_found_error",
    408: "timeout_error",
    500: "api_error",
    503: "overloaded_error",
}
TOO_LONG = "context_length_exceeded"
_UNION_BRANCHES = "str", "int", "constrained-str", "Document", "ItemText", "AgentPayload"
"""How pydantic names a union's alternatives in a path."""


@dataclass(eq=False)
class ApiError(PagecastError):
    status: int
    message: str
    param: str | None = None
    code: str | None = None
    headers: Mapping[str, str] | None = None

    def __str__(self) -> str:
        return self.message

    def body(self) -> dict[str, Any]:
        kind = "server_error" if self.status >= 500 else _TYPES.get(self.status, "invalid_request_error")
        return {"error": {"message": self.message, "type": kind, "param": self.param, "code": self.code}}

    def anthropic_body(self) -> dict[str, Any]:
        # Anthropic's API has no code for this one, so its clients look for the words.
        message = f"prompt is too long: {self.message}" if self.code == TOO_LONG else self.message
        kind = _ANTHROPIC_TYPES.get(self.status, "invalid_request_error")
        details = {"details": {"error_code": self.code}} if self.code else {}
        return {"type": "error", "error": {"type": kind, "message": message, **details}}


def queue_full() -> ApiError:
    return ApiError(429, "The queue is full. Try again soon.", None, "queue_full", {"Retry-After": "1"})


def client_gone() -> ApiError:
    """An error that nobody receives. Its status, which is nginx's, is for the log."""
    return ApiError(499, "The client has gone.")


def no_such_model(name: str, served: Sequence[str]) -> ApiError:
    message = (
        f"There is no model {name[:100]!r} here. Choose {' or '.join(map(repr, served))}, or set --name."
    )
    return ApiError(404, message, param="model", code="model_not_found")


def as_api_error(error: PagecastError) -> ApiError:
    """The error with an HTTP status: 400 for the client's fault, 503 if a retry may work, or 500."""
    match error:
        case ApiError():
            return error
        case ContextLengthError():
            return ApiError(400, str(error), code=TOO_LONG)
        case ToolError():
            return ApiError(400, str(error), param=error.param)
        case RequestError():
            return ApiError(400, str(error))
        case StreamNotRead():
            return ApiError(408, str(error))
    return ApiError(503 if isinstance(error, StageLost | WorkerLost) else 500, str(error))


def invalid_body(error: ValidationError) -> ApiError:
    """A 400 for the likeliest of pydantic's complaints, naming its field."""
    fault = max(error.errors(include_url=False, include_input=False), key=_likelihood)
    path = [str(part) for part in fault["loc"] if "[" not in str(part) and part not in _UNION_BRANCHES]
    field = ".".join(path)[:200]
    match fault["type"]:
        case "model_type":  # pydantic would name the class
            why = "it must be an object"
        case "too_long":
            why = f"it has more items than the limit of {fault['ctx']['max_length']:,}"
        case _:
            why = fault["msg"][:300].removeprefix("Value error, ")
    return ApiError(400, f"{field or 'The body'}: {why}.", param=field or None)


def _likelihood(fault: ErrorDetails) -> tuple[bool, int]:
    """Of a union's alternatives, the client meant one whose limit it passed, or the one that got furthest."""
    return fault["type"].endswith("too_long"), len(fault["loc"])
