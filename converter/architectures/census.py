"""The results of the census, which `python -m scripts.census` takes of the newest transformers' families."""

from functools import cache
from importlib.metadata import version
from importlib.resources import files
from typing import Literal

from pydantic import BaseModel

CENSUS_FILE = "census.json"
INSTALL_LATEST = "pip install --upgrade '.[convert-latest]' in pagecast's source folder"


class Family(BaseModel):
    outcome: Literal["matches", "refused", "wrong", "failed"]
    """It was refused if its config alone showed a mechanism that we lack. Any other error is a failure."""
    is_recent: bool
    """Whether it is a text decoder that transformers added after Llama 3."""
    reason: str | None = None
    exact_error: float | None = None
    default_error: float | None = None


class Census(BaseModel):
    transformers: str
    families: dict[str, Family]
    """By the model type of their text model."""


@cache
def read_census() -> Census:
    return Census.model_validate_json((files(__package__) / CENSUS_FILE).read_bytes())


def cure_for(model_type: str) -> str:
    """What to do about a model that lacks a mechanism with the installed transformers."""
    census = read_census()
    family = census.families.get(model_type)
    if family and family.outcome == "matches" and version("transformers") != census.transformers:
        return f"It converts with transformers {census.transformers}: {INSTALL_LATEST}."
    return "Choose another architecture."
