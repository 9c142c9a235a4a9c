"""Python, the three protocols and batch jobs give the same answer to the same tool options."""

import json
import shutil

import pytest
from click.testing import CliRunner

import pagecast
from pagecast.cli import command
from pagecast.manifests.artifact import read_manifest, write_manifest
from pagecast.manifests.integrity import describe_file
from scripts.bench.served import MODEL, serve
from tests.runtime.server.clients import call

pytestmark = pytest.mark.slow

ASK = [{"role": "user", "content": "Hi"}]
TEMPLATE = (
    "{% for tool in tools or [] %}{{ tool.function | tojson }}{% endfor %}"
    "{% for m in messages %}{{ m.role }}: {{ m.content }}<|im_end|>{% endfor %}"
    "{% if add_generation_prompt %}assistant: {% endif %}"
)
GET = {"name": "get", "parameters": {"type": "object", "properties": {}}}
PUT = GET | {"name": "put"}
CASES = {
    # The functions; tool_choice, as a mode, a name or the names allowed; and the calls or the refusal.
    "named": ([GET, PUT], "put", ["put"]),
    "allowed": ([GET, PUT], ["put"], ["put"]),
    "required": ([GET], "required", ["get"]),
    "none": ([GET], "none", []),
    "strict": ([GET | {"strict": True}], "get", ["get"]),
    "null fields": ([GET | {"description": None, "strict": None}], "get", ["get"]),
    "dots and dashes": ([GET | {"name": "a.b-c"}], "required", ["a.b-c"]),
    "a space": ([GET | {"name": "a b"}], "auto", "tools[0] is named 'a b'"),
    "a line break": ([GET | {"name": "a\n"}], "none", "tools[0] is named 'a\\n'"),
    "no name": ([GET, GET | {"name": ""}], "auto", "tools[1] is named ''"),
    "a long name": ([GET | {"name": "a" * 129}], "auto", "Use 1 to 128"),
    "twins": ([GET, GET], "auto", "same name"),
    "twins that are not shown": ([GET, GET], "none", "same name"),
    "unknown": ([GET], "put", "asks for 'put'"),
    "unknown among the allowed": ([GET], ["get", "put"], "asks for 'put'"),
    "nothing allowed": ([GET], [], "none in tools"),
    "no tools": ([], "required", "none in tools"),
}
MODES = {"auto": "auto", "none": "none", "required": "any"}


def chat_body(functions, choice):
    if isinstance(choice, list):
        tools = [{"type": "function", "function": {"name": name}} for name in choice]
        choice = {"type": "allowed_tools", "allowed_tools": {"mode": "required", "tools": tools}}
    elif choice not in MODES:
        choice = {"type": "function", "function": {"name": choice}}
    tools = [{"type": "function", "function": function} for function in functions]
    fields = {"tools": tools, "tool_choice": choice, "parallel_tool_calls": False}
    return fields | {"messages": ASK, "max_tokens": 64, "temperature": 0}


def responses_body(functions, choice):
    if isinstance(choice, list):
        tools = [{"type": "function", "name": name} for name in choice]
        choice = {"type": "allowed_tools", "mode": "required", "tools": tools}
    elif choice not in MODES:
        choice = {"type": "function", "name": choice}
    tools = [{"type": "function", **function} for function in functions]
    fields = {"tools": tools, "tool_choice": choice, "parallel_tool_calls": False}
    return fields | {"input": ASK, "max_output_tokens": 64, "temperature": 0}


def messages_body(functions, choice):
    choice = {"type": MODES[choice]} if choice in MODES else {"type": "tool", "name": choice}
    tools = [function | {"input_schema": function["parameters"]} for function in functions]
    fields = {"tools": tools, "tool_choice": choice | {"disable_parallel_tool_use": True}}
    return fields | {"messages": ASK, "max_tokens": 64, "temperature": 0}


def outcome(reply):
    """A refusal's message, or else the names called and the prompt's length, in any protocol."""
    if reply.get("error"):
        return reply["error"]["message"]
    usage = reply["usage"]
    if "choices" in reply:
        calls = reply["choices"][0]["message"].get("tool_calls") or []
        return [each["function"]["name"] for each in calls], usage["prompt_tokens"]
    names = [part["name"] for part in reply.get("output", reply.get("content")) if "name" in part]
    return names, usage["input_tokens"] + usage.get("cache_read_input_tokens", 0)


@pytest.fixture(scope="module")
def folder(artifact, tmp_path_factory):
    """The tiny model, with a template that fits tools into its short context."""
    folder = shutil.copytree(artifact(), tmp_path_factory.mktemp("tools") / "model")
    (folder / "chat_template.jinja").write_text(TEMPLATE)
    manifest = read_manifest(folder)
    manifest.files["chat_template.jinja"] = describe_file(folder / "chat_template.jinja")
    manifest.tokens.reply_formats.clear()
    write_manifest(folder, manifest)
    return folder


@pytest.fixture(scope="module")
def llm(folder):
    with pagecast.load(folder) as llm:
        yield llm


@pytest.fixture(scope="module")
def server(folder):
    with serve(folder, "--kv-cache-gib=0.05") as served:
        yield served


@pytest.fixture(scope="module")
def batch_replies(folder):
    requests, results = folder.with_name("in.jsonl"), folder.with_name("out.jsonl")
    with requests.open("w") as file:
        for case, (functions, choice, _) in CASES.items():
            body = chat_body(functions, choice) | {"model": MODEL}
            line = {"custom_id": case, "method": "POST", "url": "/v1/chat/completions", "body": body}
            print(json.dumps(line), file=file)
    arguments = ["batch", folder, requests, "-o", results, f"--name={MODEL}"]
    CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)
    rows = map(json.loads, results.read_bytes().splitlines())
    return {row["custom_id"]: row["response"]["body"] for row in rows}


@pytest.mark.parametrize("case", CASES)
def test_every_front_end_agrees(llm, server, batch_replies, case):
    functions, choice, expected = CASES[case]
    try:
        reply = llm.chat(**chat_body(functions, choice))
    except pagecast.PagecastError as error:
        in_python = str(error)
        assert isinstance(expected, str) and expected in in_python, in_python
    else:
        in_python = [each.name for each in reply.tool_calls], len(reply.prompt_token_ids)
        assert in_python[0] == expected

    routes = {"/v1/chat/completions": chat_body, "/v1/responses": responses_body}
    if not isinstance(choice, list):  # Anthropic's API has no list of allowed tools
        routes["/v1/messages"] = messages_body
    for path, body in routes.items():
        assert outcome(call(server, path, body(functions, choice) | {"model": MODEL})[1]) == in_python, path
    assert outcome(batch_replies[case]) == in_python


@pytest.mark.parametrize(("case", "param"), [("twins", "tools"), ("unknown", "tool_choice")])
def test_the_servers_refusal_names_its_parameter(server, case, param):
    status, reply = call(server, "/v1/chat/completions", chat_body(*CASES[case][:2]) | {"model": MODEL})
    assert (status, reply["error"]["param"]) == (400, param)


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"tools": "get"}, "tools"),
        ({"tools": [{"type": "custom", "function": GET}]}, "tools"),
        ({"tools": [{"type": "function", "function": GET | {"strict": "false"}}]}, "strict"),
        ({"tools": [{"type": "function", "function": GET | {"parameters": []}}]}, "parameters"),
        ({"tools": [{"type": "function", "function": GET | {"description": 1}}]}, "description"),
        ({"parallel_tool_calls": "false"}, "parallel_tool_calls"),
        ({"tool_choice": "any"}, "tool_choice"),
        (
            {"tool_choice": {"type": "allowed_tools", "allowed_tools": {"mode": "auto", "tools": [1]}}},
            "allowed",
        ),
    ],
)
def test_a_value_of_the_wrong_type_is_refused_by_name_in_python_as_in_the_server(llm, server, fields, named):
    with pytest.raises(pagecast.PagecastError, match=named):
        llm.chat(ASK, **fields)
    status, reply = call(server, "/v1/chat/completions", {"model": MODEL, "messages": ASK} | fields)
    assert (status, named in reply["error"]["message"]) == (400, True)
