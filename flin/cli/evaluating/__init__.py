"""The kinds of `flin eval`. Each prints its figures, and returns those that `--fail-under` judges."""
