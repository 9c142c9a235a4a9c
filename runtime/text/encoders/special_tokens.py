"""The special tokens and type ids that a tokenizer gives a text or a pair, for ids that are cut already.

The library adds them only as part of its own truncation, which builds every combination of what it has cut
off the two texts, and which would tokenise a query again for each document.
"""

import numpy as np
import tokenizers
from numpy.typing import NDArray

from pagecast.runtime.core.packed_batch import EncodedText

_PLACEHOLDERS = (2**31 - 1, 2**31 - 2)


class SpecialTokens:
    """The layout of one text or of two, as the tokenizer's post-processor shows it on placeholders."""

    def __init__(self, backend: tokenizers.Tokenizer, texts: int) -> None:
        samples = [backend.encode("", add_special_tokens=False) for _ in range(texts)]
        for index, sample in enumerate(samples):
            sample.pad(1, pad_id=_PLACEHOLDERS[index], pad_type_id=index)
        layout = backend.post_process(*samples)
        self._layout, self._type_ids = layout.ids, np.array(layout.type_ids, np.int8)
        self.ids = [token for token in layout.ids if token not in _PLACEHOLDERS]

    def around(self, *texts: NDArray[np.int32], unpooled: int = 0) -> EncodedText:
        by_placeholder = dict(zip(_PLACEHOLDERS, texts, strict=False))
        runs = [by_placeholder.get(token, [token]) for token in self._layout]
        type_ids = self._type_ids.repeat(list(map(len, runs)))
        return EncodedText(np.concatenate(runs, dtype=np.int32), type_ids, unpooled)
