"""Anthropic's Messages: the tools, and those that the conversation loads and removes as it goes."""

from typing import Annotated, Literal

from pagecast.runtime.protocols import fields
from pagecast.runtime.protocols.errors import ApiError
from pagecast.runtime.protocols.tools import by_tool_type, deferred, definitions, forced_hosted_tool
from pagecast.runtime.text.chat_types import ToolChoice, named_tool


class CustomTool(fields.Body):
    type: Literal["custom"] = "custom"
    name: str
    description: str | None = None
    input_schema: fields.Schema
    strict: bool | None = None
    defer_loading: bool = False
    # These cannot change a reply.
    cache_control: fields.Json = {}
    eager_input_streaming: bool = False

    def as_tool(self) -> fields.Json:
        named = self.model_dump(include={"name", "description", "strict"})
        return fields.Function(**named, parameters=self.input_schema).as_tool()


MessagesTool = Annotated[
    Annotated[CustomTool, fields.tagged("custom")] | Annotated[fields.HostedTool, fields.tagged("hosted")],
    by_tool_type("custom", untyped="custom"),
]


class ToolUseChoice(fields.Body):
    type: Literal["auto", "any", "tool", "none"]
    name: str | None = None
    disable_parallel_tool_use: bool = False


class Toolbox:
    """Follows a conversation, to know which tools its next reply may call."""

    def __init__(self, tools: list[MessagesTool], choice: ToolUseChoice) -> None:
        self._choice = choice
        self._hosted = [tool for tool in tools if isinstance(tool, fields.HostedTool)]
        custom = [tool for tool in tools if isinstance(tool, CustomTool)]
        self._by_name = {tool.name: tool for tool in custom}
        # A hosted search is left out, and then nothing would ever load a deferred tool.
        defers = not any(tool.type.startswith("tool_search") for tool in self._hosted)
        defers = defers and not all(tool.defer_loading for tool in custom)
        self._listed = [tool for tool in custom if not (defers and tool.defer_loading)]
        self._loaded: dict[str, CustomTool] = {}
        self._removed = set[str]()

    def load(self, name: str, definition: CustomTool | None = None) -> str:
        """Make a tool callable, and return the text that shows it."""
        if not (tool := definition or self._by_name.get(name)):
            return f"The tool {name} is not available."
        self._by_name[name] = self._loaded[name] = tool
        self._removed.discard(name)
        return definitions([tool.as_tool()])

    def remove(self, name: str) -> str:
        """Forbid a tool, and return the text that says so. It stays listed, so the prompt stays cached."""
        self._removed.add(name)
        return f"The tool {name} is no longer available."

    @property
    def functions(self) -> list[fields.Json]:
        """For `Chat.tools`."""
        listed = list(self._listed)
        forced = self._by_name.get(self._choice.name or "")
        if forced and forced.name not in {*self._loaded, *(tool.name for tool in listed)}:
            listed.append(forced)
        names = {tool.name for tool in listed}
        loaded = [deferred(tool.as_tool()) for name, tool in self._loaded.items() if name not in names]
        return [tool.as_tool() for tool in listed] + loaded

    @property
    def allowed(self) -> list[str] | None:
        """For `Chat.allowed_tools`."""
        if not self._removed:
            return None
        return [name for tool in self.functions if (name := tool["function"]["name"]) not in self._removed]

    @property
    def tool_choice(self) -> ToolChoice:
        choice = self._choice
        if choice.type == "any" and self._hosted and not self._by_name:
            raise forced_hosted_tool(self._hosted[0].type)
        if choice.type != "tool":
            return "required" if choice.type == "any" else choice.type
        if not choice.name:
            raise ApiError(400, "A tool_choice of type tool needs the tool's name.", param="tool_choice")
        if choice.name not in self._by_name and any(tool.name == choice.name for tool in self._hosted):
            raise forced_hosted_tool(choice.name)
        return named_tool(choice.name)
