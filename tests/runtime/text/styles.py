"""A small chat template in each style of tool calls. Most have marker words that no real model uses."""

from dataclasses import dataclass

END = "<|end|>"
_FRAME = (
    "{% macro value(v) %}VALUE{% endmacro %}"
    "{% if tools %}<|turn|>tools\n{{ tools | tojson }}<|end|>{% endif %}"
    "{% if documents %}<|turn|>documents\n{{ documents | tojson }}<|end|>{% endif %}"
    "{% for m in messages %}<|turn|>{{ m.role }}{{ '\\n' }}"
    "{% if m.role == 'assistant' %}THOUGHT{% endif %}"
    "{% if m.tool_calls %}{{ m.content }}BEFORE"
    "{% for c in m.tool_calls %}{% set f = c.function %}{% if not loop.first %}BETWEEN{% endif %}CALL"
    "{% endfor %}AFTER{% else %}{% if m.role == 'assistant' %}ANSWER{% endif %}{{ m.content }}{% endif %}"
    "<|end|>{% endfor %}"
    "{% if add_generation_prompt %}<|turn|>assistant{{ '\\n' }}PROMPT{% endif %}"
)
_THOUGHT = "{% if m.reasoning_content %}<muse>\n{{ m.reasoning_content }}\n</muse>\n\n{% endif %}"
_JSON_CALL = '{"name": "{{ f.name }}", "arguments": {{ f.arguments | tojson }}'
_EACH = "{% for k, v in f.arguments | items %}"
_COMMA = "{% if not loop.first %},{% endif %}"
_TAGGED = "{{ v if v is string else v | tojson }}"
_QUOTED = (
    "{% if v is string %}<q>{{ v }}<q>"
    "{% elif v is mapping %}{{ '{' }}{% for k, x in v | dictsort %}"
    + _COMMA
    + "{{ k }}:{{ value(x) }}{% endfor %}}"
    "{% elif v is sequence %}[{% for x in v %}" + _COMMA + "{{ value(x) }}{% endfor %}]"
    "{% else %}{{ v | tojson }}{% endif %}"
)


@dataclass(frozen=True)
class Style:
    markers: tuple[str, ...]
    call: str
    before: str = ""
    between: str = ""
    after: str = ""
    value: str = ""
    thought: str = _THOUGHT
    answer: str = ""
    prompt: str = ""
    is_parallel: bool = True

    @property
    def source(self):
        text = _FRAME
        for part in ("call", "before", "between", "after", "value", "thought", "answer", "prompt"):
            # Jinja would drop a line break that follows a block.
            text = text.replace(part.upper(), getattr(self, part).replace("\n", "{{ '\\n' }}"))
        return text

    @property
    def all_markers(self):
        return (*self.markers, "<muse>", "</muse>")


_ONLY_ONE = "{{ raise_exception('One call at a time') }}"
STYLES = {
    "json in tags": Style(("<act>", "</act>"), f"<act>\n{_JSON_CALL}}}\n</act>", between="\n"),
    "xml": Style(
        ("<act>", "</act>"),
        f"<act>\n<fn={{{{ f.name }}}}>\n"
        f"{_EACH}<arg={{{{ k }}}}>\n{_TAGGED}\n</arg>\n{{% endfor %}}</fn>\n</act>",
        between="\n",
        thought="<muse>\n{{ m.reasoning_content }}\n</muse>\n\n",
        prompt="<muse>\n{% if enable_thinking is false %}\n</muse>\n\n{% endif %}",
    ),
    "keys and values": Style(
        ("<act>", "</act>", "<k>", "</k>", "<v>", "</v>"),
        f"<act>{{{{ f.name }}}}{_EACH}<k>{{{{ k }}}}</k><v>{_TAGGED}</v>{{% endfor %}}</act>",
    ),
    "typed xml": Style(
        ("|ML|",),
        f'<|ML|do name="{{{{ f.name }}}}">\n{_EACH}<|ML|arg name="{{{{ k }}}}" text="{{{{ v is string }}}}">'
        f"{_TAGGED}</|ML|arg>\n{{% endfor %}}</|ML|do>\n",
        before="<|ML|acts>\n",
        after="</|ML|acts>",
    ),
    "json list": Style(("[ACTS]",), _JSON_CALL + "}", before="[ACTS][", between=", ", after="]"),
    "name first": Style(("[ACTS]", "[WITH]"), "[ACTS]{{ f.name }}[WITH]{{ f.arguments | tojson }}"),
    "bare json": Style(
        (), _JSON_CALL.replace('"arguments"', '"parameters"') + "}", between=_ONLY_ONE, is_parallel=False
    ),
    "python": Style(
        ("<|acts|>", "<|done|>"),
        "{{ f.name }}("
        + _EACH
        + "{{ ', ' if not loop.first }}{{ k }}={{ v | tojson if v is string else v }}{% endfor %})",
        before="<|acts|>[",
        between=", ",
        after="]<|done|>",
    ),
    "quoted": Style(
        ("<|act>", "<act|>", "<q>"),
        "<|act>call:{{ f.name }}{{ value(f.arguments) }}<act|>",
        value=_QUOTED,
    ),
    "fenced": Style(
        ("<acts>", "</acts>", "<act>", "</act>", "<sep>"),
        "<act>function<sep>{{ f.name }}\n```json\n{{ f.arguments | tojson }}\n```</act>",
        before="<acts>",
        between="\n",
        after="</acts>",
    ),
    "channels": Style(
        ("<|channel|>", "<|message|>", "<|next|>", "<|constrain|>"),
        " to=functions.{{ f.name }}<|channel|>commentary json<|message|>{{ f.arguments | tojson }}",
        between=_ONLY_ONE,
        thought="{% if m.thinking %}<|channel|>analysis<|message|>{{ m.thinking }}"
        "<|next|>assistant{% endif %}",
        answer="<|channel|>final<|message|>",
        is_parallel=False,
    ),
}

_NESTED = (
    "{% if v is mapping %}{% for k, x in v | items if x is not none %}"
    "<|ns|><{{ k }}>{{ value(x) }}<|ns|></{{ k }}>{% endfor %}"
    "{% elif v is string %}{{ v }}"
    "{% elif v is sequence %}{% for x in v %}<|ns|><item>{{ value(x) }}<|ns|></item>{% endfor %}"
    "{% elif v is not none %}{{ v | tojson }}{% endif %}"
)
_CDATA = "{% if v is string and '<' in v %}<![CDATA[{{ v }}]]>{% else %}{{ v }}{% endif %}"
_KIND = "{{ 'string' if v is string else 'number' if v is number else 'object' }}"
STYLES |= {
    "a newline after each call": Style(("<act>", "</act>"), STYLES["xml"].call + "\n"),
    "nested elements": Style(
        ("<|ns|>",),
        '<|ns|><do name="{{ f.name }}">{{ value(f.arguments) }}<|ns|></do>\n',
        before="<|ns|><acts>\n",
        after="<|ns|></acts>",
        value=_NESTED,
    ),
    "cdata and python's literals": Style(
        (), f'<do name="{{{{ f.name }}}}">{_EACH}<arg name="{{{{ k }}}}">{_CDATA}</arg>{{% endfor %}}</do>'
    ),
    "named types": Style(
        ("<|open|>", "<|shut|>"),
        '<|open|>do tool="{{ f.name }}" n="{{ loop.index }}">'
        + _EACH
        + """<|open|>arg key="{{ k | replace('&', '&amp;') }}" type=\""""
        + f'{_KIND}">{_TAGGED}<|shut|>arg{{% endfor %}}<|shut|>do',
    ),
    "python without escapes": Style(
        ("<|acts|>", "<|done|>"),
        STYLES["python"].call.replace("v | tojson if", """'"' + v + '"' if"""),
        before="<|acts|>[",
        between=", ",
        after="]<|done|>",
    ),
    "numbered": Style(
        ("<|act|>", "<|with|>", "<|done|>"),
        "<|act|>functions.{{ f.name }}:{{ loop.index0 }}<|with|>{{ f.arguments | tojson(ensure_ascii=true) }}"
        "<|done|>",
    ),
    "id first": Style(
        ("<|act|>", "<|name|>", "<|with|>"),
        "<|act|>{{ c.id }}<|name|>{{ f.name }}<|with|>{{ f.arguments | tojson(separators=(',', ':')) }}",
    ),
    "indented": Style(
        (),
        '{{ "{" }}\n  "tool": "{{ f.name }}",\n  "with": {{ f.arguments | tojson(indent=2) }}\n}',
        before="Actions:\n```json\n[",
        between=",\n",
        after="]```",
    ),
    "name twice": Style(
        ("<|do|>", "<|next|>"),
        '<|next|>{{ f.name }}<|do|>{"name": "{{ f.name }}", "with": {{ f.arguments | tojson }}}',
    ),
}
