"""What an operator can set. The command line imports this, so it stays light."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    model: str | None = None
    api_key: str | None = field(default=None, repr=False)
    workers: int = 1
    # The rest are for each worker.
    threads: int = 2
    max_requests: int = 128
    buffer_mb: int = 256
    cache_mb: int = 128
    timeout: int = 30
