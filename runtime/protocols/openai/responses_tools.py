"""OpenAI's Responses: the tools, and the flat list of functions that the model sees for them."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from pagecast.runtime.protocols import fields
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.openai.custom_tools import custom_function
from pagecast.runtime.protocols.tools import by_tool_type, deferred, forced_hosted_tool
from pagecast.runtime.text.chat_types import DEFERRED, named_tool

CallKind = Literal["function", "custom", "tool_search"]
_MAX_NAME = 128
_NOT_IN_NAMES = re.compile(r"[^A-Za-z0-9_.-]")


class FunctionTool(fields.Function):
    type: Literal["function"]
    defer_loading: bool | None = None


class CustomFormat(fields.Body):
    type: Literal["text", "grammar"]
    syntax: Literal["lark", "regex"] | None = None
    definition: str | None = Field(default=None, max_length=fields.MAX_SCHEMA_BYTES)


class CustomTool(fields.Body):
    type: Literal["custom"]
    name: str
    description: str | None = None
    format: CustomFormat = CustomFormat(type="text")
    defer_loading: bool | None = None

    def as_tool(self) -> fields.Json:
        syntax, definition = self.format.syntax, self.format.definition or ""
        return custom_function(self.name, self.description, syntax, definition).as_tool()


class ToolSearch(fields.Body):
    """A search for deferred tools, which the client runs."""

    type: Literal["tool_search"]
    execution: Literal["client"]
    description: str | None = None
    parameters: fields.Schema | None = None

    @property
    def name(self) -> str:
        return self.type

    def as_tool(self) -> fields.Json:
        return fields.Function(
            name=self.name, description=self.description, parameters=self.parameters
        ).as_tool()


_Callable = FunctionTool | CustomTool | ToolSearch
_Member = (
    Annotated[FunctionTool, fields.tagged("function")]
    | Annotated[CustomTool, fields.tagged("custom")]
    | Annotated[fields.HostedTool, fields.tagged("hosted")]
)


class Namespace(fields.Body):
    type: Literal["namespace"]
    name: str
    description: str = ""
    tools: fields.Tools[Annotated[_Member, by_tool_type("function", "custom")]]


ResponsesTool = Annotated[
    _Member
    | Annotated[Namespace, fields.tagged("namespace")]
    | Annotated[ToolSearch, fields.tagged("tool_search")],
    by_tool_type("function", "custom", "namespace", "tool_search"),
]


class Callee(NamedTuple):
    """A tool as the client knows it."""

    kind: CallKind
    name: str
    namespace: str | None = None


class Toolbox:
    """Gives each tool one name that a model can call it by, such as `files__read` for `read` in `files`."""

    def __init__(self, tools: list[ResponsesTool]) -> None:
        self.callees: dict[str, Callee] = {}
        """By the name that the model sees."""
        self._functions: dict[str, fields.Json] = {}
        self._names: dict[tuple[str | None, str], str] = {}
        self._plain_names = {tool.name for tool in tools if isinstance(tool, FunctionTool | CustomTool)}
        self._hosted = [tool.type for tool in tools if isinstance(tool, fields.HostedTool)]
        # Without a search, nothing would ever load a deferred tool.
        can_load = any(isinstance(tool, ToolSearch) for tool in tools)
        for namespace, tool, preface in _members(tools):
            if (namespace, tool.name) in self._names:
                raise ApiError(400, "Two tools have the same name. Rename one.", param="tools")
            if not (can_load and getattr(tool, "defer_loading", False)):
                name, function = self._register(namespace, tool, preface)
                self._functions[name] = function

    @property
    def functions(self) -> list[fields.Json]:
        """For `Chat.tools`."""
        return list(self._functions.values())

    def load(self, tools: Iterable[ResponsesTool], *, defers: bool = True) -> list[fields.Json]:
        """Add tools that an item of the conversation brings, and return them as functions."""
        loaded = []
        for namespace, tool, preface in _members(tools):
            name, function = self._register(namespace, tool, preface)
            if name not in self._functions or DEFERRED in self._functions[name]:
                self._functions[name] = deferred(function) if defers else function
            loaded.append(function)
        return loaded

    def name_of(self, namespace: str | None, name: str) -> str:
        """What the model calls a tool, whether or not the request still offers it."""
        if not namespace:
            return name
        if known := self._names.get((namespace, name)):
            return known
        joined = f"{namespace}__{name}"
        is_taken = joined in self._plain_names or joined in self.callees
        if is_taken or len(joined) > _MAX_NAME or _NOT_IN_NAMES.search(joined):
            digest = hashlib.sha256(repr((namespace, name)).encode()).hexdigest()[:8]
            return f"{_NOT_IN_NAMES.sub('_', joined)[-(_MAX_NAME - 9) :]}_{digest}"
        return joined

    def tool_choice(self, choice: Any) -> Any:
        """The choice as chat completions write it. What is malformed is left for the tool rules to refuse."""
        match choice:
            case "required" if self._hosted and not self._functions:
                raise forced_hosted_tool(self._hosted[0])
            case {"type": "allowed_tools", "mode": mode, "tools": [*tools]}:
                allowed = [name for tool in tools for name in self._chosen(tool)]
                if mode == "required" and tools and not allowed:
                    raise forced_hosted_tool(tools[0]["type"])
                return {"allowed_tools": {"mode": mode, "tools": list(map(named_tool, allowed))}}
            case {"type": "namespace"}:
                return self.tool_choice({"type": "allowed_tools", "mode": "required", "tools": [choice]})
            case {"type": str(kind)} if kind != "allowed_tools":
                if not (names := self._chosen(choice)):
                    raise forced_hosted_tool(kind)
                return named_tool(names[0])
        return choice

    def _chosen(self, entry: object) -> list[str]:
        """The functions that a tool_choice names: none if it names a hosted tool."""
        match entry:
            case {"type": "function" | "custom", "name": str(name), "namespace": str(namespace)}:
                return [self.name_of(namespace, name)]
            case {"type": "function" | "custom", "name": str(name)}:
                found = [ours for ours, callee in self.callees.items() if callee.name == name]
                if len(found) > 1 and name not in found:
                    message = (
                        f"tool_choice asks for {name!r:.150}, which several namespaces hold. Add namespace."
                    )
                    raise ApiError(400, message, param="tool_choice")
                return found if len(found) == 1 else [name]
            case {"type": "namespace", "name": str(name)}:
                return [ours for ours, callee in self.callees.items() if callee.namespace == name] or [name]
            case {"type": str(kind)} if kind not in ("function", "custom", "namespace"):
                return [ours for ours, callee in self.callees.items() if callee.kind == kind]
        raise ApiError(400, "tool_choice must give a tool's type and name.", param="tool_choice")

    def _register(self, namespace: str | None, tool: _Callable, preface: str) -> tuple[str, fields.Json]:
        """Name a tool, and return the name with its function."""
        name = self._names[namespace, tool.name] = self.name_of(namespace, tool.name)
        entry = tool.as_tool()
        entry["function"]["name"] = name
        if preface:
            entry["function"]["description"] = f"{preface}\n\n{tool.description or ''}".rstrip()
        self.callees[name] = Callee(tool.type, tool.name, namespace)
        return name, entry


def _members(tools: Iterable[ResponsesTool]) -> Iterator[tuple[str | None, _Callable, str]]:
    """Each tool that can be called, between its namespace and any words to put before its description.

    A template has no place for a namespace's description, so its first tool carries it.
    """
    for tool in tools:
        if isinstance(tool, Namespace):
            members = [member for member in tool.tools if not isinstance(member, fields.HostedTool)]
            preface = tool.description and f"About the {tool.name} tools: {tool.description}"
            yield from ((tool.name, member, "" if i else preface) for i, member in enumerate(members))
        elif not isinstance(tool, fields.HostedTool):
            yield None, tool, ""
