"""What the mention head's outputs mean."""

from typing import Literal, get_args

OUTSIDE, BEGIN, INSIDE = range(3)

Submit = Literal["yes", "no", "either"]
Flaw = Literal["none", "two_actions", "negated", "foreign", "ambiguous"]
SUBMITS: tuple[Submit, ...] = get_args(Submit)
FLAWS: tuple[Flaw, ...] = get_args(Flaw)
