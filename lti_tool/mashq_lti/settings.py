"""The tool's settings. Each is read from the environment as MASHQ_ and its name in capitals."""

import os
from pathlib import Path
from typing import Self

from pydantic import BaseModel, NonNegativeInt, PositiveFloat, PositiveInt, ValidationError

from mashq import InputError
from mashq_lti.addresses import secure_origin


class Settings(BaseModel, frozen=True):
    url: str = ""
    data: Path = Path("mashq-data")
    database_url: str = ""
    ink_days: PositiveFloat = 365
    idle_seconds: PositiveFloat = 180
    lms_timeout: PositiveFloat = 10
    address_rate: PositiveInt = 30_000
    session_rate: PositiveInt = 600
    proxies: NonNegativeInt = 0

    @classmethod
    def from_environment(cls, **defaults: object) -> Self:
        values = {name: os.environ.get(f"MASHQ_{name.upper()}", "") for name in cls.model_fields}
        given = {name: value.strip() for name, value in values.items() if value.strip()}
        try:
            return cls.model_validate(defaults | given)
        except ValidationError as error:
            problem = error.errors()[0]
            raise InputError(
                f"MASHQ_{problem['loc'][0]}".upper() + f": {problem['msg']}."
            ) from None

    def origin(self) -> str:
        """The public address, checked. Only the commands that need it ask for it."""
        if not self.url:
            raise InputError("Set MASHQ_URL to the public address, such as https://mashq.example.")
        origin = secure_origin(self.url, "MASHQ_URL")
        if self.url.rstrip("/").count("/") > 2:
            raise InputError(f"MASHQ_URL must have no path: Mashq needs all of {origin}.")
        return origin
