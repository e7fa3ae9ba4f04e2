"""How a request is refused: with a status, and JSON that has a code for programs and a message for people."""

from collections.abc import Mapping

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from townsfolk.api.serving.town import IdReused, NotNow, Unknown
from townsfolk.errors import InputError, TownsfolkError

CODES = {
    401: "wrong_token",
    403: "wrong_origin",
    404: "unknown",
    405: "wrong_method",
    409: "not_now",
    413: "too_large",
    422: "bad_input",
    429: "too_many",
    503: "stopped",
}
_STATUSES = ((Unknown, 404), (NotNow, 409), (IdReused, 422), (InputError, 422), (TownsfolkError, 503))


class Refusal(BaseModel):
    """Why a request was not done."""

    error: str
    message: str


def refusal(status: int, message: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    """The response."""
    legible = message.encode(errors="replace").decode()
    return JSONResponse(Refusal(error=CODES.get(status, "bad_input"), message=legible).model_dump(), status, headers)


def explain_refusals(app: FastAPI) -> None:
    """Gives every refusal the same form, whether it is the town's or the framework's."""

    @app.exception_handler(TownsfolkError)
    async def of_the_town(_: Request, error: TownsfolkError) -> JSONResponse:
        return refusal(next(status for kind, status in _STATUSES if isinstance(error, kind)), str(error))

    @app.exception_handler(HTTPException)
    async def of_http(request: Request, error: HTTPException) -> JSONResponse:
        message = error.detail
        if error.status_code in (404, 405):
            message = f"There is no {request.method} {request.url.path[:200]}. /docs lists what there is."
        return refusal(error.status_code, message, error.headers)

    @app.exception_handler(RequestValidationError)
    async def of_the_form(_: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"][1:]))[:200]
        if first["type"] == "json_invalid" or (not where and first["type"] != "value_error"):
            return refusal(422, "The body must be a JSON object, sent with Content-Type: application/json.")
        message = first["msg"].removeprefix("Value error, ").rstrip(".")
        return refusal(422, f'"{where}": {message}.' if where else f"{message}.")
