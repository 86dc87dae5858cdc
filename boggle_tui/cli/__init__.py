"""The commands. They import the Textual app only to play."""

import gc

# Starting makes many objects and little garbage, so collecting often only slows it.
gc.set_threshold(200_000)
