"""Every expected failure. A message gives the cause and the cure, and is shown to the user as it is."""


class PagecastError(Exception):
    """Base class of every failure that pagecast expects."""


class ArtifactError(PagecastError):
    """An artifact is missing, damaged or incompatible."""


class ConversionError(PagecastError):
    """A checkpoint cannot be turned into a faithful artifact."""


class HubError(PagecastError):
    """The Hub refused something, or holds something unusable."""


class HubUnreachable(HubError):
    """The Hub gave no answer, or one that may be different later."""


class OptionError(PagecastError):
    """An engine option is invalid, or this machine cannot honour it."""


class RequestError(PagecastError):
    """A prompt, sampling parameter or step batch is invalid."""


class ContextLengthError(RequestError):
    """A prompt is longer than the model's context, or than its KV cache."""


class StreamNotRead(PagecastError):
    """A stream's consumer has fallen too far behind the engine."""


class StepFailed(PagecastError):
    """A step could not be computed, most often for want of memory. Later steps can be."""


class ProcessDamaged(PagecastError):
    """A fault has left this process unable to compute any step. Only a new process can."""


class StageLost(PagecastError):
    """A pipeline stage died or hung, and took its part of the KV cache with it."""


def printable(text: str) -> str:
    """The text with line breaks, terminal escapes and other control characters spelt out."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def first_line(error: BaseException) -> str:
    """The part of a dependency's error that is worth quoting."""
    if type(error) is KeyError:  # its text is the bare key
        return f"{str(error)[:300]} was not found"
    lines = (line.strip() for line in str(error).splitlines())
    # OpenVINO opens with one line of C++ source location per layer that rethrew.
    useful = (line for line in lines if line and not line.startswith(("Exception from", "Check '")))
    return next(useful, type(error).__name__)[:300].rstrip(".")
