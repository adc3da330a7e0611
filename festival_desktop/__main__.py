"""`python -m festival_desktop`, and the entry point of frozen builds."""

import sys
from multiprocessing import freeze_support

from festival_desktop.cli import main
from festival_desktop.frozen import settle_in

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        settle_in()
        freeze_support()
    sys.exit(main())
