"""The body of `flin run`, which needs Playwright and so is imported only once it runs."""
