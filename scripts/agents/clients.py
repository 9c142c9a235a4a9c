"""A two-tool agent with a typed final answer, as each client's own guide would have it written.

`python -m scripts.agents.clients NAME` runs one. It finds the server by the clients' usual variables.
"""

import json
import sys
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

from pydantic import BaseModel

MODEL = "served"
QUESTION = "What is the temperature in Paris, and what is the population of Paris? Use the tools."
_MAX_TURNS = 6

called: set[str] = set()


class CityReport(BaseModel):
    temperature_celsius: int
    population: int


EXPECTED = CityReport(temperature_celsius=18, population=2_102_650)


def get_temperature(city: str) -> str:
    """Get the current temperature of a city.

    Args:
        city: The name of the city.
    """
    called.add("get_temperature")
    return f"The temperature in {city} is {EXPECTED.temperature_celsius} degrees Celsius."


def get_population(city: str) -> str:
    """Get the population of a city.

    Args:
        city: The name of the city.
    """
    called.add("get_population")
    return f"The population of {city} is {EXPECTED.population}."


TOOLS = {tool.__name__: tool for tool in (get_temperature, get_population)}


def with_openai() -> object:
    import openai

    class City(BaseModel):
        city: str

    tools = [
        openai.pydantic_function_tool(City, name=name, description=str(tool.__doc__).splitlines()[0])
        for name, tool in TOOLS.items()
    ]
    client = openai.OpenAI()
    messages: list[Any] = [{"role": "user", "content": QUESTION}]
    for _ in range(_MAX_TURNS):
        reply = client.chat.completions.parse(
            model=MODEL, messages=messages, tools=tools, response_format=CityReport
        )
        messages.append(message := reply.choices[0].message)
        if not message.tool_calls:
            return message.parsed
        for call in message.tool_calls:
            result = TOOLS[call.function.name](**json.loads(call.function.arguments))
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    return None


def with_anthropic() -> object:
    import anthropic

    runner = anthropic.Anthropic().beta.messages.tool_runner(
        model=MODEL,
        max_tokens=1024,
        messages=[{"role": "user", "content": QUESTION}],
        tools=[anthropic.beta_tool(tool) for tool in TOOLS.values()],
        output_format=CityReport,
        max_iterations=_MAX_TURNS,
    )
    return runner.until_done().parsed_output


def with_openai_agents() -> object:
    from agents import Agent, Runner, function_tool

    tools = [function_tool(tool) for tool in TOOLS.values()]
    return Runner.run_sync(
        Agent(name="guide", model=MODEL, tools=tools, output_type=CityReport), QUESTION
    ).final_output


def with_pydantic_ai() -> object:
    from pydantic_ai import Agent

    return (
        Agent(f"openai:{MODEL}", tools=list(TOOLS.values()), output_type=CityReport).run_sync(QUESTION).output
    )


def with_langchain() -> object:
    from langchain.agents import create_agent

    agent = create_agent(f"openai:{MODEL}", tools=list(TOOLS.values()), response_format=CityReport)
    return agent.invoke({"messages": [{"role": "user", "content": QUESTION}]})["structured_response"]


def with_smolagents() -> object:
    from smolagents import OpenAIModel, ToolCallingAgent, tool

    def final_answer(temperature_celsius: int, population: int) -> object:
        """Give the final answer, once the other tools have told its parts.

        Args:
            temperature_celsius: The city's temperature.
            population: Its population.
        """
        return CityReport(temperature_celsius=temperature_celsius, population=population)

    # smolagents types an answer by replacing its final_answer tool.
    tools = [tool(function) for function in (*TOOLS.values(), final_answer)]
    return ToolCallingAgent(tools=tools, model=OpenAIModel(model_id=MODEL)).run(QUESTION)


CLIENTS: dict[str, Callable[[], object]] = {
    "openai": with_openai,
    "anthropic": with_anthropic,
    "openai-agents": with_openai_agents,
    "pydantic-ai-slim": with_pydantic_ai,
    "langchain": with_langchain,
    "smolagents": with_smolagents,
}


def main(name: str) -> None:
    answer = CLIENTS[name]()
    print(f"{name} {version(name)} called {sorted(called)} and answered {answer!r}")
    sys.exit(called != set(TOOLS) or answer != EXPECTED)


if __name__ == "__main__":
    main(sys.argv[1])
