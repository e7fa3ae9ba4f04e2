"""How a run is made. It is stored with the run, and never holds a key."""

import os
import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, TypeVar
from urllib.parse import urlsplit

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, field_validator, model_validator

from townsfolk.errors import InputError
from townsfolk.local_model import names, process
from townsfolk.memory import embedders
from townsfolk.minds import mixed
from townsfolk.minds.mind import is_simple
from townsfolk.scenario.models import MAX_HOURS

NO_LIMIT = 0
"""Given as a budget, it lifts the one that a run has."""

_OF_A_SERVER = ("model", "simple_model", "base_url")
_PRICES = tuple(f"{model}{tokens}_price" for model in ("", "simple_") for tokens in ("prompt", "completion", "cached"))
_SUITED_TO_A_MODEL = ("concurrency", "context", "timeout", "reasoning_effort", *_PRICES)

_Model = TypeVar("_Model", bound=BaseModel)


def _groups(named: Any) -> Any:
    return mixed.groups_named(named) if isinstance(named, str | list | tuple | set | frozenset) else named


Groups = Annotated[tuple[str, ...], BeforeValidator(_groups)]
"""Groups of questions to rehearse, given as a list or as text with commas."""


class Connection(BaseModel):
    """Which models to use, and how. Prices are for a million tokens, in any currency.

    `local` names a model that Townsfolk runs itself, in place of a `model` on a server.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, hide_input_in_errors=True)

    model: str | None = Field(default=None, min_length=1)
    simple_model: str | None = Field(default=None, min_length=1)
    base_url: str | None = None
    local: str | None = None
    concurrency: int = Field(default=8, ge=1, le=1024)
    context: int | None = Field(default=None, ge=1024)
    timeout: float = Field(default=600, gt=0, le=86_400)
    reasoning_effort: str | None = Field(default=None, min_length=1)
    prompt_price: float | None = Field(default=None, ge=0)
    completion_price: float | None = Field(default=None, ge=0)
    cached_price: float | None = Field(default=None, ge=0)
    simple_prompt_price: float | None = Field(default=None, ge=0)
    simple_completion_price: float | None = Field(default=None, ge=0)
    simple_cached_price: float | None = Field(default=None, ge=0)
    embedder: str = Field(default=embedders.DEFAULT, min_length=1)
    embedder_url: str | None = None

    @field_validator("base_url", "embedder_url")
    @classmethod
    def _is_an_address(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url.strip())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("That is not an address. Write it like http://localhost:11434/v1.")
        is_only_a_version = re.fullmatch(r"(api-version=[\w.-]{1,40})?", parts.query)
        if parts.username or parts.password or parts.fragment or not is_only_a_version:
            raise ValueError(
                "The address is stored with the run, so it may not hold a key. Set OPENAI_API_KEY instead."
            )
        return url.strip()

    @field_validator("local", mode="before")
    @classmethod
    def _names_a_local_model(cls, model: Any) -> Any:
        return names.normalised(str(model)) if isinstance(model, str | os.PathLike) else model

    @model_validator(mode="after")
    def _has_one_kind_of_model(self) -> Self:
        if self.local and (others := [name for name in _OF_A_SERVER if getattr(self, name)]):
            flag = f"--{others[0].replace('_', '-')}"
            raise ValueError(f"--local runs a model on this computer, and {flag} is for a server. Give only one.")
        return self

    @property
    def has_prices(self) -> bool:
        return self.prompt_price is not None or self.completion_price is not None

    def price(self, kind: str, prompt_tokens: int, completion_tokens: int, cached_tokens: int = 0) -> float:
        """Cached tokens with no price of their own cost as other input does, and the cheaper model as the other."""
        fresh, cached, written = self.prompt_price, self.cached_price, self.completion_price
        if self.simple_model and is_simple(kind):
            if self.simple_prompt_price is not None:
                fresh, cached = self.simple_prompt_price, None
            cached = cached if self.simple_cached_price is None else self.simple_cached_price
            written = written if self.simple_completion_price is None else self.simple_completion_price
        cached = fresh if cached is None else cached
        parts = (prompt_tokens - cached_tokens, fresh), (cached_tokens, cached), (completion_tokens, written)
        return sum(tokens * (price or 0) for tokens, price in parts) / 1e6


class Options(Connection):
    """`profile` names the saved profile whose key is used. `rehearse` are the groups that a model is spared."""

    hours: float = Field(gt=0, le=MAX_HOURS)
    seed: int = 0
    mind: Literal["rehearsal", "model"] = "rehearsal"
    profile: str | None = None
    rehearse: Groups = ()
    token_budget: int | None = Field(default=None, ge=1)
    budget: float | None = Field(default=None, gt=0)

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.mind == "model" and not (self.model or self.local):
            raise ValueError("The model mind needs a model's name: give --model, --local or --profile.")
        if self.budget and not self.has_prices:
            raise ValueError("A budget in money needs prices: give --prompt-price and --completion-price.")
        return self

    @property
    def mind_label(self) -> str:
        """What its replies are stored under."""
        simple = f"+{self.simple_model}" if self.simple_model else ""
        model = names.title(self.local) if self.local else self.model
        return f"model:{model}{simple}" if self.mind == "model" else "rehearsal"

    @property
    def rehearsed_kinds(self) -> frozenset[str]:
        """The kinds of question that go to the rehearsal, even if there is a model."""
        return mixed.kinds_in(self.rehearse)

    @property
    def mind_in_use(self) -> mixed.MindInUse:
        """A run that is all rehearsal is not mixed, whatever `rehearse` says."""
        return mixed.MindInUse(self.mind_label, self.rehearse if self.mind == "model" else ())

    @property
    def local_in_use(self) -> str | None:
        """A run that has gone over to the rehearsal still remembers its `local`."""
        return self.local if self.mind == "model" else None

    def changed(self, **given: Any) -> "Options":
        """With those of `given` that are not None. Naming a model, its server or a profile implies the model mind."""
        given = {name: value for name, value in given.items() if value is not None}
        if given.keys() & {"model", "base_url", "profile", "local"}:
            given.setdefault("mind", "model")
        given |= {name: None for name in ("token_budget", "budget") if given.get(name) == NO_LIMIT}
        if reset := reset_by_a_switch(dict(self), given):
            reset |= {"budget": None, "profile": self.profile if self.embedder_url else None}
        return validated(Options, dict(self) | reset | given)


def reset_by_a_switch(before: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """The values that start afresh if `given` goes from a server to a local model, or back. Otherwise none."""
    usual = {name: Connection.model_fields[name].default for name in ("local", *_OF_A_SERVER, *_SUITED_TO_A_MODEL)}
    if given.get("local"):
        for_local = usual | {"concurrency": process.CONCURRENCY, "timeout": process.TIMEOUT}
        return {} if before.get("local") else for_local
    return usual if before.get("local") and (given.get("model") or given.get("base_url")) else {}


def validated(model: type[_Model], values: Any) -> _Model:
    """Raises InputError, with the option named as its flag is."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        option = "".join(f"{name}: " for name in first["loc"]).replace("_", "-")
        raise InputError(option + first["msg"].removeprefix("Value error, ")) from None
