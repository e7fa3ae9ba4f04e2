"""How a run is made. It is stored with the run, and never holds a key."""

from typing import Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from townsfolk.errors import InputError
from townsfolk.memory import embedders
from townsfolk.scenario.models import MAX_HOURS


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    hours: float = Field(gt=0, le=MAX_HOURS)
    seed: int = 0
    mind: Literal["rehearsal", "model"] = "rehearsal"
    model: str | None = Field(default=None, min_length=1)
    base_url: str | None = None
    concurrency: int = Field(default=8, ge=1, le=1024)
    token_budget: int | None = Field(default=None, ge=1)
    prompt_price: float | None = Field(default=None, ge=0)
    completion_price: float | None = Field(default=None, ge=0)
    embedder: str = Field(default=embedders.DEFAULT, min_length=1)
    embedder_url: str | None = None

    @field_validator("base_url", "embedder_url")
    @classmethod
    def _is_an_address(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url.strip())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError(f'"{url}" is not an address. Write it like http://localhost:11434/v1.')
        if parts.password or parts.query:
            raise ValueError(
                "The address is stored with the run, so it may not hold a key. Set OPENAI_API_KEY instead."
            )
        return url.strip()

    @model_validator(mode="after")
    def _names_its_model(self) -> Self:
        if self.mind == "model" and not self.model:
            raise ValueError("The model mind needs a model's name: give --model.")
        return self

    @property
    def mind_label(self) -> str:
        """What its replies are stored under."""
        return f"model:{self.model}" if self.mind == "model" else "rehearsal"

    def cost(self, prompt_tokens: int, completion_tokens: int) -> float | None:
        """Prices are for a million tokens, in any currency. None if tokens were spent at no stated price."""
        if self.prompt_price is None and self.completion_price is None:
            return None if prompt_tokens or completion_tokens or self.mind == "model" else 0.0
        return round(
            (prompt_tokens * (self.prompt_price or 0) + completion_tokens * (self.completion_price or 0)) / 1e6, 6
        )

    def changed(self, **given: Any) -> "Options":
        """With those of `given` that are not None. Naming a model or its server implies the model mind."""
        given = {name: value for name, value in given.items() if value is not None}
        if given.keys() & {"model", "base_url"}:
            given.setdefault("mind", "model")
        try:
            return Options.model_validate(dict(self) | given)
        except ValidationError as error:
            first = error.errors()[0]
            option = "".join(f"{name}: " for name in first["loc"]).replace("_", "-")
            raise InputError(option + first["msg"].removeprefix("Value error, ")) from error
