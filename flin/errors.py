"""Every error that FLIN raises on purpose. Messages name the cause and never quote a command."""


class FlinError(Exception):
    """The base of FLIN's errors."""


class PageError(FlinError):
    """The page can't be read, is not HTML, or offers nothing to do."""


class ActionsError(FlinError):
    """Actions given as data are malformed."""


class CommandError(FlinError):
    """The command is empty or is not text, or its `now`, `locale` or `previous` is faulty."""


class ClaimError(FlinError):
    """A claim is not understood, or the page leaves it in doubt. It is neither true nor false."""


class LocateError(FlinError):
    """A description is not understood, or does not fit exactly one element."""


class LimitError(FlinError):
    """The input is past a documented limit."""


class PlanError(FlinError):
    """The page has no such action, parameter or value."""


class ModelError(FlinError):
    """A model folder is missing, damaged or from a newer release."""


class DatasetError(FlinError):
    """Training or evaluation data is missing or faulty."""


class FeatureError(FlinError):
    """A feature file is missing or faulty."""


class MissingExtraError(FlinError):
    """The feature needs an optional dependency."""
