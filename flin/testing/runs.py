"""What came of a scenario. Every text here is free of secrets."""

from typing import Literal

from pydantic import BaseModel


class Picture(BaseModel):
    jpeg: str  # in base 64
    marks: list[tuple[float, float, float, float]]  # left, top, width and height, as shares of the picture


class StepRun(BaseModel):
    line: int
    keyword: str
    text: str
    table: list[list[str]]
    outcome: Literal["passed", "failed", "not run"] = "not run"
    seconds: float = 0.0
    problem: list[str] = []  # the reason, and then what would work
    picture: Picture | None = None
    code: list[str] = []  # the same in plain Playwright


class ScenarioRun(BaseModel):
    path: str
    line: int
    feature: str
    name: str
    tags: list[str]
    steps: list[StepRun]

    @property
    def has_passed(self) -> bool:
        return all(step.outcome == "passed" for step in self.steps)

    @property
    def seconds(self) -> float:
        return sum(step.seconds for step in self.steps)

    def failure(self) -> list[str]:
        """It starts with the file and the line, which editors and terminals link to."""
        step = next(step for step in self.steps if step.outcome != "passed")
        return [
            f"{self.path}:{step.line}: {step.keyword} {step.text}",
            *(f"  {line}" for line in step.problem),
        ]
