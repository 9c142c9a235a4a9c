"""OpenAI's Responses: the responses that later requests may fetch or build on. They live only in memory."""

import threading
from collections import OrderedDict
from dataclasses import dataclass

from pagecast.runtime.protocols.bodies import MAX_BODY_BYTES_WITH_IMAGES, max_body_bytes
from pagecast.runtime.protocols.errors import TOO_LONG, ApiError
from pagecast.runtime.protocols.openai.responses_request import References, Stored

MAX_RESPONSES, MAX_STORED_BYTES = 4096, 64 << 20
_MAX_SHARES = 4  # a smaller share might not hold the longest conversation
_MAX_STORED_BYTES_WITH_IMAGES = _MAX_SHARES * MAX_BODY_BYTES_WITH_IMAGES
_WHY = "It was deleted, not stored, or dropped to make room."


@dataclass(frozen=True)
class _Entry:
    """All of it is JSON text in ASCII, so its characters are its bytes."""

    response: str
    inputs: str
    """Every input item as JSON lines, so that an entry outlives those that it built on."""
    outputs: dict[str, str]

    @property
    def size(self) -> int:
        return len(self.response) + len(self.inputs) + sum(map(len, self.outputs.values()))


class ResponseStore:
    """One tenant's responses. When its share is full, the least recently used goes. Safe from any thread."""

    def __init__(self, tenant_count: int = 1, *, reads_images: bool = False) -> None:
        self.resize(tenant_count, reads_images=reads_images)
        self._entries: OrderedDict[str, _Entry] = OrderedDict()
        self._owners: dict[str, str] = {}
        """The id of each output item's response."""
        self._bytes, self._lock = 0, threading.Lock()

    def resize(self, tenant_count: int, *, reads_images: bool) -> None:
        """Take the share of one among so many tenants, from the next `put` on."""
        self._shares, self._reads_images = min(tenant_count, _MAX_SHARES), reads_images

    def put(self, response_id: str, response: str, inputs: str, outputs: dict[str, str]) -> None:
        all_bytes = _MAX_STORED_BYTES_WITH_IMAGES if self._reads_images else MAX_STORED_BYTES
        max_count, max_bytes = MAX_RESPONSES // self._shares, all_bytes // self._shares
        if (entry := _Entry(response, inputs, outputs)).size > max_bytes:
            return
        with self._lock:
            self._entries[response_id] = entry
            self._owners |= dict.fromkeys(outputs, response_id)
            self._bytes += entry.size
            while len(self._entries) > max_count or self._bytes > max_bytes:
                self._drop(next(iter(self._entries)))

    def get(self, response_id: str) -> str:
        with self._lock:
            return self._use(response_id).response

    def delete(self, response_id: str) -> None:
        with self._lock:
            self._use(response_id)
            self._drop(response_id)

    def look_up(self, references: References, body_bytes: int) -> Stored:
        """What a body refers to. The two together are held to the limit of a body."""
        conversation, items = "", {}
        with self._lock:
            if references.response_id:
                conversation = self._conversation(references.response_id)
            for item_id in references.item_ids:
                if item_id not in self._owners:
                    raise ApiError(
                        404, f"There is no item {item_id[:100]!r}. {_WHY} Send it in full.", "input"
                    )
                items[item_id] = self._use(self._owners[item_id]).outputs[item_id]
        size = len(conversation) + sum(len(items[item_id]) for item_id in references.item_ids)
        if size + body_bytes > (limit := max_body_bytes(reads_images=self._reads_images)):
            message = f"With its stored items the body is over {limit:,} bytes. Start afresh."
            raise ApiError(400, message, "input", TOO_LONG)
        return Stored(conversation, items, size)

    def _conversation(self, response_id: str) -> str:
        if response_id not in self._entries:
            message = (
                f"There is no response {response_id[:100]!r}. {_WHY} Send the whole conversation as input."
            )
            raise ApiError(400, message, "previous_response_id", "previous_response_not_found")
        entry = self._use(response_id)
        return entry.inputs + "".join(f"{item}\n" for item in entry.outputs.values())

    def _use(self, response_id: str) -> _Entry:
        if response_id not in self._entries:
            raise ApiError(404, f"There is no response {response_id[:100]!r}. {_WHY}")
        self._entries.move_to_end(response_id)
        return self._entries[response_id]

    def _drop(self, response_id: str) -> None:
        entry = self._entries.pop(response_id)
        self._bytes -= entry.size
        for item_id in entry.outputs:
            del self._owners[item_id]
