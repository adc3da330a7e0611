"""Where the shipped files are: inside the package once installed, beside it in a checkout."""

import sys
from importlib.util import find_spec
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent
ASSETS = ROOT / "assets"
CATALOGUES = ROOT / "i18n"


def package_folder(name: str) -> Path:
    """The folder of an installed package, found without importing it."""
    if getattr(sys, "frozen", False):
        return _PACKAGE.parent / name
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"The package {name} is not installed.", name=name)
    return Path(spec.origin).parent
