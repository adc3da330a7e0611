"""Builds one system's installers into dist/, and with --check, installs and tries them."""

import os
import sys
from importlib import import_module

from environment import ROOT, SetupError
from installers import options

MOST_MEGABYTES = 80


def main() -> int:
    chosen = options.parse(sys.argv[1:])
    os.umask(0o022)  # Whoever builds it, everyone must be able to read what is installed.
    target = import_module(f"installers.{chosen.target}")
    try:
        downloads = target.build(chosen)
        if chosen.check:
            target.check(chosen, *downloads)
        sizes = {path: path.stat().st_size / 1e6 for path in downloads}
        for path, megabytes in sizes.items():
            print(f"Built {path.relative_to(ROOT)} ({megabytes:.1f} MB)")
        if not chosen.quick and max(sizes.values()) >= MOST_MEGABYTES:
            raise SetupError(f"Each download should be under {MOST_MEGABYTES} MB.")
    except (SetupError, OSError) as error:
        print(f"dev.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
