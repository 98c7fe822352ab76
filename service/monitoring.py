"""The routes that a load balancer and Prometheus call. They answer even when the gate is full."""

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST

from .replies import Health

router = APIRouter(tags=["Monitoring"])


@router.get("/healthz")
async def health(request: Request) -> Health:
    """Answers once the model is loaded."""
    return Health("ok", request.app.version, request.app.state.engine.parser.model_version)


@router.get("/metrics", response_class=PlainTextResponse)
def metrics(request: Request) -> PlainTextResponse:
    """Prometheus metrics, summed over the workers."""
    return PlainTextResponse(request.app.state.metrics.render(), media_type=CONTENT_TYPE_LATEST)
