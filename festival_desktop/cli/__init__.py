"""The command line. A mistake gets one clear line and a non-zero exit."""

import gc
import io
import sys
from collections.abc import Sequence
from importlib import import_module

from festival_desktop.cli.arguments import PROGRAM, UsageError, parse
from festival_desktop.engine.language import tr


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A name in a pack may be in any script.
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        if opens_app := options.command in ("open", "play"):
            gc.disable()  # The app collects garbage by itself, and none is made while it loads.
        status: int = import_module(f"{__name__}.{'window' if opens_app else 'commands'}").COMMANDS[options.command](
            options
        )
        return status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 141
    except (ValueError, OSError) as error:
        for line in str(error).splitlines():
            print(f"{PROGRAM}: {line}", file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except Exception as error:
        print(f"{PROGRAM}: " + tr("Something went wrong inside the app: {error}", error=repr(error)), file=sys.stderr)
        return 1
