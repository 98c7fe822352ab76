"""Every error that FLIN raises on purpose. Messages name the cause and never quote a command."""


class FlinError(Exception):
    """The base of FLIN's errors."""


class PageError(FlinError):
    """The page can't be read, is not HTML, or offers nothing to do."""


class ActionsError(FlinError):
    """Actions given as data are malformed."""


class CommandError(FlinError):
    """The command is empty or is not text, or its `now`, `locale` or `previous` is faulty."""


class LimitError(FlinError):
    """The input is past a documented limit."""


class PlanError(FlinError):
    """The page has no such action, parameter or value."""


class ModelError(FlinError):
    """A model folder is missing, damaged or from a newer release."""


class DatasetError(FlinError):
    """Training or evaluation data is missing or faulty."""


class MissingExtraError(FlinError):
    """The feature needs an optional dependency."""
