"""The largest input that FLIN accepts. Anything larger is refused, never cut short."""

MAX_PAGE_BYTES = 10_000_000
MAX_CONTROLS = 20_000
MAX_DEPTH = 1_000
MAX_COMMAND_CHARACTERS = 2_000
MAX_NAME_CHARACTERS = 1_000  # of any text in described actions
MAX_CLAUSES = 20
MAX_WAIT_SECONDS = 60
MAX_FEATURE_BYTES = 1_000_000

TIMEOUT = 5.0  # the seconds that a step in a browser waits by default, for its control or the page's answer
MOST_TOOLS = 128  # in one request to OpenAI's API

MOST_UNDONE = 10  # the turns that "undo" can go back through
MAX_MEMORY_CHARACTERS = 50_000  # of a result's `memory`, as JSON
