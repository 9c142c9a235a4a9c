"""The rules for a chat's tools and tool_choice. Python, every protocol and batch jobs pass through them."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pagecast.manifests.errors import RequestError
from pagecast.runtime.text.chat_types import DEFERRED, Chat, Tool

_NAME = re.compile(r"[A-Za-z0-9_.-]{1,128}")
_OPTIONAL_FIELDS = {
    "description": (str, "text"),
    "parameters": (Mapping, "a JSON schema"),
    "strict": (bool, "true or false"),
}


class ToolError(RequestError):
    """`param` is the request's field that is at fault."""

    def __init__(self, message: str, param: str = "tools") -> None:
        super().__init__(message)
        self.param = param


@dataclass(frozen=True)
class ToolPolicy:
    """What a chat's tool options come to."""

    prompt_tools: Sequence[Tool]
    """Without `strict`, which is for the grammar: no model has seen it in a prompt."""
    functions: Mapping[str, Mapping[str, Any]]
    """Those that may be called, by name."""
    is_required: bool
    parallel: bool


def resolve_tools(chat: Chat) -> ToolPolicy:
    """Raises a ToolError if the tool options are invalid."""
    if isinstance(chat.tools, str) or not isinstance(chat.tools, Sequence):
        raise ToolError(f"tools must be a list, not {type(chat.tools).__name__}.")
    if not isinstance(chat.parallel_tool_calls, bool):
        raise ToolError("parallel_tool_calls must be true or false.", "parallel_tool_calls")
    checked = [_checked_function(tool, f"tools[{index}]") for index, tool in enumerate(chat.tools)]
    functions = {function["name"]: function for function in checked}
    if len(functions) < len(checked):
        raise ToolError("Two tools have the same name. Rename one.")

    mode, allowed, parallel = _read_tool_choice(chat)
    if allowed is not None:
        _check_allowed(allowed, functions)
        functions = {name: function for name, function in functions.items() if name in allowed}
    if mode == "none":
        return ToolPolicy((), {}, is_required=False, parallel=parallel)
    if mode == "required" and not functions:
        raise ToolError("tool_choice asks for a tool, but there is none in tools. Add one.", "tool_choice")
    pairs = list(zip(chat.tools, checked, strict=True))
    # With no tools at all, a template would not say how to call one.
    shown = [(tool, function) for tool, function in pairs if not tool.get(DEFERRED)] or pairs
    return ToolPolicy([_for_prompt(*pair) for pair in shown], functions, mode == "required", parallel)


def _checked_function(tool: Tool, where: str) -> dict[str, Any]:
    """The tool's function, less its null fields, which mean absent."""
    if (name := _function_name(tool)) is None:
        raise ToolError(
            f'{where} must be {{"type": "function", "function": {{"name": ..., "parameters": ...}}}}.'
        )
    function = {key: value for key, value in tool["function"].items() if value is not None}
    if not _NAME.fullmatch(name):
        raise ToolError(f"{where} is named {name!r:.150}. Use 1 to 128 letters, digits, '_', '.' or '-'.")
    for key, (kind, expected) in _OPTIONAL_FIELDS.items():
        if key in function and not isinstance(function[key], kind):
            raise ToolError(f"{where}.function.{key} must be {expected}.")
    return function


def _read_tool_choice(chat: Chat) -> tuple[str, Collection[Any] | None, bool]:
    """The mode, the names that may be called if not all may, and whether there may be several calls."""
    match chat.tool_choice:
        case "auto" | "none" | "required" as mode:
            return mode, chat.allowed_tools, chat.parallel_tool_calls
        case {"allowed_tools": {"mode": "auto" | "required" as mode, "tools": [*tools]}}:
            return mode, list(map(_function_name, tools)), chat.parallel_tool_calls
        case choice if (name := _function_name(choice)) is not None:
            return "required", [name], False
    raise ToolError(
        "tool_choice: it must be none, auto, required, or an object of type function or allowed_tools, "
        f"not {chat.tool_choice!r:.60}.",
        "tool_choice",
    )


def _function_name(tool: object) -> str | None:
    """The name in a tool, or in a tool_choice that names one. None if it is neither."""
    match tool:
        case {"function": {"name": str(name)}, **rest} if rest.get("type") in (None, "function"):
            return name
    return None


def _check_allowed(allowed: Any, names: Collection[str]) -> None:
    is_list = isinstance(allowed, Collection) and not isinstance(allowed, str)
    if not is_list or not all(isinstance(name, str) for name in allowed):
        raise ToolError("allowed_tools must be a list of the tools' names.", "tool_choice")
    if unknown := sorted(set(allowed) - set(names)):
        raise ToolError(f"tool_choice asks for {unknown[0]!r:.150}, which is not in tools.", "tool_choice")


def _for_prompt(tool: Tool, function: Mapping[str, Any]) -> Tool:
    shown = {**tool, "function": {key: value for key, value in function.items() if key != "strict"}}
    return {key: value for key, value in shown.items() if key != DEFERRED}
