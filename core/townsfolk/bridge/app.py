"""Puts the routes, the gate and the description of the API together."""

from collections.abc import Sequence
from importlib.metadata import version

from fastapi import APIRouter, FastAPI, Security
from fastapi.middleware.cors import CORSMiddleware
from fastapi.security import HTTPBearer
from fastapi_offline import FastAPIOffline
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from townsfolk.api.serving.town import ServedTown
from townsfolk.bridge.gate import LARGEST_BODY, Gate
from townsfolk.bridge.playing import clock_routes, player_routes, report_routes
from townsfolk.bridge.reading import reading_routes
from townsfolk.bridge.refusals import Refusal, explain_refusals
from townsfolk.bridge.streams import Streams

_ABOUT = "A game sends in what its players do, and gets lines and acts back. The agents are simulated characters."


def make_app(
    town: ServedTown, streams: Streams, token: str, origins: Sequence[str], rate: int, lines_a_minute: int
) -> FastAPI:
    """Its page at /docs asks no other server for anything."""
    app = FastAPIOffline(
        title="Townsfolk",
        version=version("townsfolk"),
        description=_ABOUT,
        redoc_url=None,
        static_url="/docs/static",
        swagger_ui_parameters={"validatorUrl": None},
        generate_unique_id_function=lambda route: route.name,
    )
    refused = {"model": Refusal, "description": "Refused"}
    # The gate checks the token. This has the description say so.
    v1 = APIRouter(
        prefix="/v1", dependencies=[Security(HTTPBearer(auto_error=False))], responses={"4XX": refused, 503: refused}
    )
    for routes in (reading_routes, player_routes, clock_routes):
        v1.include_router(routes(town, streams))
    v1.include_router(report_routes(town))
    app.include_router(v1)
    explain_refusals(app)

    # The last that is added comes first. The gate refuses a body by its stated length, and this one that has none.
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=LARGEST_BODY)
    app.add_middleware(Gate, token=token, origins=origins, rate=rate, lines_a_minute=lines_a_minute)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=origins,
        allow_methods=["GET", "POST", "DELETE"],
        allow_headers=["Authorization", "Idempotency-Key", "Last-Event-ID"],
        expose_headers=["Retry-After"],
    )
    return app
