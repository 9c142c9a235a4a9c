"""Naming a repo on the Hub, and calling it: what may pass is retried, and the rest is explained."""

import errno
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self, TypeVar

from pagecast.manifests.errors import HubError, HubUnreachable, PagecastError, first_line

Result = TypeVar("Result")

_HUB_ID = re.compile(
    r"(?P<repo>(?:\w[\w.-]*/)?\w[\w.-]*)(?:@(?P<revision>\w[\w.-]*(?:/\w[\w.-]*)*))?", re.ASCII
)
_WAITS, _LONGEST_WAIT = (1, 3, 8), 60
_PASSING_STATUSES = (408, 412, 429, 500, 502, 503, 504)  # 412: someone else committed first


@dataclass(frozen=True)
class HubId:
    repo: str
    revision: str = "main"

    @classmethod
    def parse(cls, text: str) -> Self | None:
        match = _HUB_ID.fullmatch(text)
        return cls(match["repo"], match["revision"] or "main") if match else None

    @classmethod
    def require(cls, text: str) -> Self:
        if not (where := cls.parse(text)) or "/" not in where.repo:
            raise HubError(f"{text!r} is not a Hub id. Write it as user/name or user/name@revision.")
        return where

    def __str__(self) -> str:
        return self.repo if self.revision == "main" else f"{self.repo}@{self.revision}"


def call_hub(
    where: HubId, call: Callable[[], Result], *, writing: bool = False, retry: bool = True
) -> Result:
    """`call` must be safe to repeat."""
    from huggingface_hub import is_offline_mode

    waits = list(_WAITS) if retry and not is_offline_mode() else []
    while True:
        try:
            return call()
        except PagecastError:
            raise
        except Exception as error:  # the HTTP and Xet libraries' own errors come through too
            causes = _causes(error)
            if lasting := _explain(causes, where, writing):
                raise HubError(lasting) from None
            if not waits:
                raise HubUnreachable(_explain_outage(causes, where)) from None
            asked = str(getattr(_response(causes), "headers", {}).get("retry-after", ""))
            time.sleep(max(waits.pop(0), min(int(asked), _LONGEST_WAIT) if asked.isdigit() else 0))


def _causes(error: BaseException) -> list[BaseException]:
    return [error, *(_causes(error.__cause__) if error.__cause__ else ())]


def _response(causes: list[BaseException]) -> object:
    return next((found for cause in causes if (found := getattr(cause, "response", None)) is not None), None)


def _explain(causes: list[BaseException], where: HubId, writing: bool) -> str | None:
    from huggingface_hub import constants, errors

    def caused_by(kind: type[BaseException]) -> bool:
        return any(isinstance(cause, kind) for cause in causes)

    repo, status = where.repo, getattr(_response(causes), "status_code", None)
    numbers = {cause.errno for cause in causes if isinstance(cause, OSError)}
    if numbers & {errno.ENOSPC, errno.EDQUOT} or "No space left" in str(causes[0]):
        return f"The disk that holds {constants.HF_HUB_CACHE} is full. Free some space, or set HF_HOME."
    if numbers & {errno.EACCES, errno.EROFS, errno.ENOTDIR}:
        return f"{constants.HF_HUB_CACHE} cannot be written. Set HF_HOME to a folder that can."
    if caused_by(errors.HFValidationError):
        return f"{repo} is not a valid Hub id. Write it as user/name."
    if caused_by(errors.GatedRepoError):
        return f"{repo} is gated. Accept its terms on the Hub, then run `hf auth login`."
    if caused_by(errors.RevisionNotFoundError):
        return f"{repo} has no revision {where.revision!r}. Check the part after the @."
    if writing and status in (401, 403):
        return (
            f"Your token may not write to {repo}. Check the name, and run `hf auth login` with a write token."
        )
    if caused_by(errors.RepositoryNotFoundError):
        return (
            f"{repo} is neither a folder nor a model on the Hub. Check the spelling; "
            "for a private model, run `hf auth login`."
        )
    if status in (401, 403):
        return f"The Hub refuses your token for {repo}. Run `hf auth login` with one that may read it."
    if status and status >= 400 and status not in _PASSING_STATUSES:
        reason = " ".join(str(causes[0]).split())[:400].rstrip(".")
        return f"The Hub refused a request for {where}: {reason}."
    return None


def _explain_outage(causes: list[BaseException], where: HubId) -> str:
    from huggingface_hub import is_offline_mode

    if is_offline_mode():
        return f"{where} needs the Hub, but HF_HUB_OFFLINE is set. Unset it, or name a folder."
    if getattr(_response(causes), "status_code", None) == 429:
        return f"The Hub is limiting your requests for {where}. Wait some minutes, or run `hf auth login`."
    return (
        f"The Hub could not be reached for {where}: {first_line(causes[-1])}. "
        "Check the network and HF_ENDPOINT, and try again; finished files are not sent twice."
    )
