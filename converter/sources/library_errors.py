"""Telling whether a library's error comes from the source, a lack of memory or disk, or a pagecast bug."""

import contextlib
import errno
import os
import traceback
from collections.abc import Callable, Iterator

from pagecast.manifests.errors import ConversionError, PagecastError, first_line

# torch, safetensors, OpenVINO and ONNX Runtime report these in their general error types, as text.
_NO_MEMORY = (os.strerror(errno.ENOMEM), "can't allocate memory", "bad_alloc", "Failed to allocate")
_SHORTAGES = {
    os.strerror(errno.ENOSPC): "Free some disk space, or choose an output folder on another disk.",
    os.strerror(errno.EDQUOT): "Free some disk space, or choose an output folder on another disk.",
    os.strerror(errno.EFBIG): "Raise the limit on a file's size (ulimit -f).",
    os.strerror(errno.EMFILE): "Raise the limit on open files (ulimit -n).",
}


@contextlib.contextmanager
def resource_errors() -> Iterator[None]:
    """Turn a library's out-of-memory error into MemoryError, and a full disk or a ulimit into its cure."""
    try:
        yield
    except (MemoryError, PagecastError):
        raise
    except Exception as error:
        if any(sign in str(error) for sign in _NO_MEMORY):
            raise MemoryError(first_line(error)) from None
        for sign, cure in _SHORTAGES.items():
            if sign in str(error):
                raise ConversionError(f"The conversion cannot go on: {sign}. {cure}") from None
        raise


@contextlib.contextmanager
def library_errors(cause: str, cure: str, quote: Callable[[Exception], str] = first_line) -> Iterator[None]:
    """Turn any exception from a library or a model's remote code into a ConversionError that quotes it.

    An exception raised in pagecast's code, even in a callback, is a bug and passes through.
    """
    try:
        with resource_errors():
            yield
    except (MemoryError, PagecastError):
        raise
    except Exception as error:
        *_, (frame, _) = traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").startswith("pagecast."):
            raise
        raise ConversionError(f"{cause}: {quote(error)}. {cure}") from None
