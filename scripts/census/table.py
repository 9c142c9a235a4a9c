"""The census as the table in docs/models.md."""

import textwrap
from collections import defaultdict
from pathlib import Path

from pagecast.converter.architectures.census import Census, Family

DOC = Path(__file__).parents[2] / "docs" / "models.md"
_START, _END = "<!-- The census writes from here. -->\n", "<!-- The census writes up to here. -->\n"


def write_table(census: Census) -> None:
    before, _, rest = DOC.read_text().partition(_START)
    DOC.write_text(before + _START + render(census) + _END + rest.partition(_END)[2])


def render(census: Census) -> str:
    recent = {name: family for name, family in census.families.items() if family.is_recent}
    others = {name: family for name, family in census.families.items() if not family.is_recent}
    matching = [family for family in census.families.values() if family.outcome == "matches"]
    exact = max(family.exact_error or 0 for family in matching)
    default = max(family.default_error or 0 for family in matching)
    summary = (
        f"On transformers {census.transformers}, {sum(family.is_recent for family in matching)} of the "
        f"{len(recent)} text decoders added since Llama 3 match, and {len(matching)} of all "
        f"{len(census.families)} causal language models. The largest error is {exact:.1g} nats in exact "
        f"mode. With the default int8 activations and cache, the largest median error is {default:.2g}."
    )
    tables = _table("Since Llama 3", recent), _table("Earlier, or not text decoders", others)
    return "\n".join([textwrap.fill(summary, 120) + "\n", *tables])


def _table(title: str, families: dict[str, Family]) -> str:
    rows = defaultdict[str, list[str]](list)
    for name, family in families.items():
        rows[family.outcome.capitalize() + (f": {family.reason}" if family.reason else "")].append(name)
    lines = (f"| {', '.join(names)} | {outcome} |\n" for outcome, names in sorted(rows.items()))
    return f"| {title} | Result |\n|---|---|\n" + "".join(lines)
