"""Puts the service together."""

from importlib.metadata import version

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline
from starlette.exceptions import HTTPException

from . import api, monitoring, playground
from .engine import Engine
from .failures import explain
from .gate import Gate
from .metrics import Metrics
from .settings import Settings


def create_app(settings: Settings | None = None) -> FastAPI:
    """The model is loaded and warm by the time this returns."""
    settings = settings or Settings()
    app = FastAPIOffline(  # serves /docs without a CDN
        title="FLIN",
        summary="A command and a web page in; the action meant, its values and its browser steps out.",
        version=version("flin"),
        redoc_url=None,
        separate_input_output_schemas=False,
        swagger_ui_parameters={"validatorUrl": None},
        generate_unique_id_function=lambda route: route.name,
        exception_handlers={HTTPException: lambda _, error: explain(error)},
        telemetry={"logs": False},  # they would record request bodies in exception messages
    )
    app.state.metrics = metrics = Metrics()
    app.state.gate = Gate(settings, metrics)
    app.state.engine = Engine(settings, metrics)
    app.include_router(api.router)
    app.include_router(monitoring.router)
    playground.add_to(app)
    return app
