"""`python -m festival_desktop`, and the entry point of frozen builds."""

import sys

from festival_desktop.cli import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        import multiprocessing

        from festival_desktop.frozen import settle_in

        settle_in()
        multiprocessing.freeze_support()
    sys.exit(main())
