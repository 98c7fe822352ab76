"""Runs the app under uvicorn, in one process or several."""

import json
import os
from dataclasses import asdict
from functools import partial
from tempfile import TemporaryDirectory

import uvicorn
from fastapi import FastAPI
from uvicorn.config import LOGGING_CONFIG

from flin import Parser

from .app import create_app
from .metrics import SHARED_FOLDER_VARIABLE
from .settings import Settings

_SETTINGS_VARIABLE = "FLIN_WORKER_SETTINGS"
_OUR_LOGGER = {"flin_service": {"handlers": ["default"], "level": "INFO", "propagate": False}}


def serve(settings: Settings) -> None:
    """Blocks until SIGTERM or Ctrl-C, then lets running requests finish."""
    run = partial(
        uvicorn.run,
        host=settings.host,
        port=settings.port,
        workers=settings.workers,
        timeout_graceful_shutdown=settings.timeout,
        log_config={**LOGGING_CONFIG, "loggers": {**LOGGING_CONFIG["loggers"], **_OUR_LOGGER}},
        # uvicorn logs URLs, and a mistaken client may put a command in one.
        access_log=False,
        ws="none",
        # A busy worker is not a hung one: the default of 5 seconds would kill it on a crowded machine.
        timeout_worker_healthcheck=60,
    )
    if settings.workers == 1:
        run(create_app(settings))
        return
    Parser(settings.model)  # a bad model is reported here once, not by every worker
    with TemporaryDirectory(prefix="flin-metrics-") as folder:
        os.environ[SHARED_FOLDER_VARIABLE] = folder
        os.environ[_SETTINGS_VARIABLE] = json.dumps(asdict(settings))
        run(f"{__name__}:create_worker_app", factory=True)


def create_worker_app() -> FastAPI:
    """uvicorn starts each worker afresh from an import string, so settings travel in the environment."""
    return create_app(Settings(**json.loads(os.environ[_SETTINGS_VARIABLE])))
