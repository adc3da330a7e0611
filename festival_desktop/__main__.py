"""`python -m festival_desktop`, and the entry point of frozen builds."""

import multiprocessing
import sys

from festival_desktop.cli import main

if __name__ == "__main__":
    multiprocessing.freeze_support()
    sys.exit(main())
