"""Runs first in the frozen app. Starting up makes no garbage, and `frozen.settle_in` turns collecting on again."""

import gc

gc.disable()
