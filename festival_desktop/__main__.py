"""`python -m festival_desktop`, and the entry point of frozen builds."""

import sys

from festival_desktop.cli import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        from festival_desktop.frozen import serve_if_spawned, settle_in

        settle_in()
        serve_if_spawned()
    sys.exit(main())
