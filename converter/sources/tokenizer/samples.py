"""The texts and chats on which a conversion compares the runtime with transformers."""

from pagecast.runtime.text.chat.sample_chats import (
    CALL_AND_RESULT,
    TOOL_NAME,
    TOOLS,
    TURN_ENDS,
    SampleChat,
    turns,
)

TEXTS = (
    "Hello, world! It's a test, isn't it? Yes , it is .",
    "In 2024, 1234567 items cost $3.50 each: x  1, 007 and 1e-5.",
    " one leading space,  two inside,   three, and one at the end ",
    "def f(x):\n\tif x:\n        return {'a': [1, 2]}\r\n\n\nend\n",
    "Grüße, café and cafe\u0301, \ufb01n, \uff21\uff22, ½, no\u00a0break.",
    "Здравствуйте! 你好世界。こんにちは 안녕 مرحبا नमस्ते ไทย.",
    "Emoji: 😀🦩 👩\u200d👩\u200d👧 🇯🇵 ❤\ufe0f!",
    "a",
    "",
)

_SYSTEM = {"role": "system", "content": "Answer in 2 lines.\nBe kind. "}
CHATS = (
    SampleChat("one question", turns(TEXTS[0])),
    SampleChat("a chat with a system message", [_SYSTEM, *turns(TEXTS[1])]),
    SampleChat("a chat of several turns", turns(*TEXTS[2:7])),
    SampleChat("a system message and tools", [_SYSTEM, *turns(TEXTS[5])], TOOLS, True, (TOOL_NAME,)),
    CALL_AND_RESULT,
    *TURN_ENDS,
)
