"""The names under which `flin test` and its plugin pass data, since they may be in different processes."""

SETTINGS = "--flin-settings"  # pytest's option for the Settings, as JSON
RUN = "flin_run"  # the attribute of a test's report that holds its ScenarioRun, as JSON
NO_BROWSER = "flin_no_browser"  # and the one that says why no browser started
