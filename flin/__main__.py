"""`python -m flin`."""

import sys

from flin.cli import main

if __name__ == "__main__":
    sys.exit(main())
