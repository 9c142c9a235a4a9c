"""Naming a repo on the Hub, and calling it: transient errors are retried, and the rest explained."""

import errno
import logging
import os
import re
import ssl
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from json import JSONDecodeError
from typing import Any, Self, TypeVar

from pagecast.manifests.errors import HubError, HubUnreachable, first_line

logger = logging.getLogger(__name__)

Result = TypeVar("Result")

_NAME = r"\w[\w.-]*"
_PATH = rf"{_NAME}(?:/{_NAME})*"
_HUB_ID = re.compile(
    rf"(?P<repo>(?:{_NAME}/)?{_NAME})(?:@(?P<revision>{_PATH}))?(?::(?P<tag>{_PATH}))?", re.ASCII
)
_HUB_GGUF = re.compile(rf"(?P<repo>{_NAME}/{_NAME})/(?P<file>{_PATH}\.gguf)", re.ASCII)
LATEST = "latest"
"""The tag that means no tag, unless the repo has a revision of this name."""
_BACKOFF_SECONDS = (1, 3, 8)
_MAX_WAIT_SECONDS = 300  # the Hub counts requests in windows of five minutes
_TRANSIENT_STATUSES = (408, 412, 425, 429)  # and all from 500. 412: someone else committed first
_HTTP_PACKAGES = ("httpx", "httpx2")  # the client uses one or the other, by version
_RUST_ERRNO = re.compile(r"\(os error (\d+)\)")  # hf_xet's OSErrors carry their errno nowhere else
_CACHE_FAULTS = {
    errno.ENOSPC: "The disk that holds {} is full. Free some space, or set HF_HOME.",
    errno.EDQUOT: "Your disk quota for {} is used up. Free some space, or set HF_HOME.",
    errno.EFBIG: "A file in {} went past the limit on a file's size. Raise `ulimit -f`, or set HF_HOME.",
    **dict.fromkeys(
        (errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOTDIR),
        "{} cannot be written. Set HF_HOME to a folder that can.",
    ),
}


@dataclass(frozen=True)
class HubId:
    repo: str
    revision: str = "main"
    variant: str = ""
    """Which GGUF of the repo is meant: a quantisation such as Q4_K_M, or a file's name."""
    tag: str = ""
    """What follows the colon, while it may be a revision or a variant. `open_snapshot` finds out which."""

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """Reads user/name[@revision][:tag], and user/name/file.gguf."""
        if match := _HUB_GGUF.fullmatch(text):
            return cls(match["repo"], variant=match["file"])
        if not (match := _HUB_ID.fullmatch(text)):
            return None
        tag = match["tag"] or ""
        if match["revision"]:
            return cls(match["repo"], match["revision"], variant="" if tag == LATEST else tag)
        return cls(match["repo"], tag=tag)

    @classmethod
    def require(cls, text: str) -> Self:
        if not (where := cls.parse(text)) or "/" not in where.repo:
            raise HubError(f"{text!r} is not a Hub id. Write it as user/name or user/name@revision.")
        return where

    def tag_as_revision(self) -> Self:
        return replace(self, revision=self.tag, tag="")

    def tag_as_variant(self) -> Self:
        return replace(self, variant="" if self.tag == LATEST else self.tag, tag="")

    def __str__(self) -> str:
        revision = "" if self.revision == "main" else f"@{self.revision}"
        tag = self.tag or self.variant
        return self.repo + revision + (f":{tag}" if tag else "")


def call_hub(
    where: HubId, call: Callable[[], Result], *, writing: bool = False, retry: bool = True
) -> Result:
    """Run `call`, which must be safe to repeat. A failure that is not the Hub's or the disk's propagates."""
    from huggingface_hub import is_offline_mode

    waits = list(_BACKOFF_SECONDS) if retry and not is_offline_mode() else []
    while True:
        try:
            return call()
        except Exception as error:
            failure = _Failure(error, where)
            if permanent := failure.explain_refusal(writing) or failure.explain_local_fault():
                raise HubError(permanent) from None
            if not failure.is_transient():
                raise
            if not waits or failure.retry_after() > _MAX_WAIT_SECONDS:
                raise HubUnreachable(failure.explain_outage()) from None
            wait = max(waits.pop(0), failure.retry_after())
            if wait > _BACKOFF_SECONDS[-1]:
                logger.warning("The Hub asks for a pause, so %s is tried again in %d s.", where, wait)
            time.sleep(wait)


class _Failure:
    """An exception from the Hub's client, classified by its status, its type and those of its causes."""

    def __init__(self, error: BaseException, where: HubId) -> None:
        self._where = where
        self._causes = [error]
        while cause := self._causes[-1].__cause__:
            self._causes.append(cause)
        responses = (getattr(cause, "response", None) for cause in self._causes)
        self._response: Any = next((response for response in responses if response is not None), None)
        self._status: int = getattr(self._response, "status_code", 0)

    def explain_refusal(self, writing: bool) -> str | None:
        """Why the Hub said no, if asking again would not help."""
        from huggingface_hub import errors

        where, repo, status = self._where, self._where.repo, self._status
        if self._caused_by(errors.HFValidationError):
            return f"{repo} is not a valid Hub id. Write it as user/name."
        if self._caused_by(errors.LocalTokenNotFoundError):
            return f"{repo} needs a token. Run `hf auth login`, or set HF_TOKEN."
        if status in _TRANSIENT_STATUSES or not 400 <= status < 500:
            return None
        if self._caused_by(errors.GatedRepoError):
            return f"{repo} is gated. Accept its terms on the Hub, then run `hf auth login`."
        if self._caused_by(errors.RevisionNotFoundError):
            return f"{repo} has no revision {where.revision!r}. Check the part after the @."
        answer = f"It answered {self._answer()}."
        if writing and (status in (402, 413) or (status == 403 and _has_write_access(repo))):
            return f"The Hub may have no room for {repo}. {answer} Free some storage, or raise the quota."
        if writing and status in (401, 403):
            return (
                f"The Hub does not let you write to {repo}. {answer} "
                "Check the name, and run `hf auth login` with a write token."
            )
        if self._caused_by(errors.RepositoryNotFoundError):
            return (
                f"{repo} is neither a folder nor a model on the Hub. Check the spelling; "
                "for a private model, run `hf auth login`."
            )
        cure = " If it needs a token, run `hf auth login`." if status in (401, 403) else ""
        return f"The Hub refused a request for {where}. {answer}{cure}"

    def explain_local_fault(self) -> str | None:
        """What went wrong on this machine, if an errno says so."""
        from huggingface_hub.constants import HF_HOME, HF_HUB_CACHE

        if self._is_network():
            return None
        for cause in self._causes:
            in_rust = _RUST_ERRNO.search(str(cause))
            number = int(in_rust[1]) if in_rust else getattr(cause, "errno", None)
            path = getattr(cause, "filename", None)
            is_in_cache = not path or str(path).startswith((HF_HUB_CACHE, HF_HOME))
            if number in _CACHE_FAULTS and is_in_cache:
                return _CACHE_FAULTS[number].format(HF_HUB_CACHE)
            if isinstance(cause, OSError) and number:
                what = f"{path}: {os.strerror(number)}" if path else os.strerror(number)
                return f"{self._where} failed on this machine, not on the Hub: {what}. Mend that, and retry."
        return None

    def is_transient(self) -> bool:
        """Whether a retry may succeed, given that this is neither a refusal nor a local fault."""
        root = self._causes[-1]
        # A truncated download is an OSError without an errno, and a failed Xet transfer that or a bare
        # RuntimeError. A proxy's page in place of the Hub's answer is such an OSError too, or invalid JSON.
        return self._is_network() or isinstance(root, OSError | JSONDecodeError) or type(root) is RuntimeError

    def retry_after(self) -> int:
        """The seconds that the response's RateLimit or Retry-After header asks for."""
        from huggingface_hub.utils import parse_ratelimit_headers  # type: ignore[attr-defined]

        headers = getattr(self._response, "headers", {})
        if self._status == 429 and (limit := parse_ratelimit_headers(headers)):
            return limit.reset_in_seconds + 1
        seconds = headers.get("retry-after", "")
        return int(seconds) if seconds.isdigit() else 0

    def explain_outage(self) -> str:
        from huggingface_hub import is_offline_mode

        where = self._where
        again = "finished files are not sent twice"
        if is_offline_mode():
            return f"{where} needs the Hub, but HF_HUB_OFFLINE is set. Unset it, or name a folder."
        if self._status == 429:
            wait = f"{self.retry_after()} s" if self.retry_after() else "some minutes"
            return f"The Hub is limiting your requests for {where}. Wait {wait}, or run `hf auth login`."
        if self._status:
            return f"The Hub keeps failing for {where}. It answered {self._answer()}. Try later; {again}."
        return (
            f"The Hub could not be reached for {where}: {first_line(self._causes[-1])}. "
            f"Check the network and HF_ENDPOINT, and try again; {again}."
        )

    def _answer(self) -> str:
        """The status, with the Hub's own words if it gave any."""
        words = next(filter(None, (getattr(cause, "server_message", None) for cause in self._causes)), None)
        return f"{self._status} ({' '.join(str(words or self._response.reason_phrase).split())[:300]})"

    def _caused_by(self, *kinds: type[BaseException]) -> bool:
        return any(isinstance(cause, kinds) for cause in self._causes)

    def _is_network(self) -> bool:
        kinds = (kind for cause in self._causes for kind in type(cause).__mro__)
        is_http = any(kind.__module__.partition(".")[0] in _HTTP_PACKAGES for kind in kinds)
        return is_http or self._caused_by(ConnectionError, TimeoutError, ssl.SSLError)


def _has_write_access(repo: str) -> bool:
    """The Hub answers 403 both to a token that may not write and to an upload past the storage quota."""
    from huggingface_hub import HfApi, errors

    try:
        HfApi().auth_check(repo, write=True)
    except errors.HTTPError:  # type: ignore[attr-defined]
        return False
    return True
