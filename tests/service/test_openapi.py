"""schemathesis finds no 500, and no reply that differs from the OpenAPI schema."""

import subprocess
import sys
from pathlib import Path

import httpx
from flin_service.testing import Server

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def test_replies_follow_the_schema(server: Server, tmp_path: Path) -> None:
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
    options = [f"--checks={CHECKS}", "--phases=examples,fuzzing", "--max-examples=25", "--seed=1"]
    # Its health checks time the generator, and fail on a busy machine.
    run = subprocess.run(
        [*command, *options, "--suppress-health-check=all"], cwd=tmp_path, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stdout + run.stderr


def test_every_example_works(client: httpx.Client) -> None:
    routes = client.get("/openapi.json").json()["paths"]
    for route in ("/v1/parse", "/v1/pages", "/v1/plan"):
        examples = routes[route]["post"]["requestBody"]["content"]["application/json"]["examples"]
        assert {client.post(route, json=example["value"]).status_code for example in examples.values()} == {
            200
        }
