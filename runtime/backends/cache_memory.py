"""A backend's cache as plain bytes, so that blocks can be copied out and in."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pagecast.runtime.core.saved_blocks import BlockKind


class CacheArray(NamedTuple):
    """Some layers' part of every block, or of every slot of recurrent state."""

    kind: BlockKind
    rows: NDArray[np.uint8]
    """A view with a row for each."""
    layout: str
    """Names the code that decides what the bytes mean."""
