"""What all the manifest's records share."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

# Sizes are multiplied and shown as floats, which an integer of any length would overflow.
INT64_LIMIT = 2**63
PositiveInt = Annotated[int, Field(gt=0, lt=INT64_LIMIT)]
NonNegativeInt = Annotated[int, Field(ge=0, lt=INT64_LIMIT)]


class Record(BaseModel):
    # Unknown fields are ignored, so that a later release can add some without a new format version.
    model_config = ConfigDict(frozen=True, extra="ignore", allow_inf_nan=False, defer_build=True)
