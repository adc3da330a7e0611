"""It is compiled, so PyInstaller cannot see what it imports. Its code is in a module beside the package."""

from importlib import metadata

from PyInstaller.utils.hooks import collect_submodules

compiled = [file.name.partition(".")[0] for file in metadata.files("openskill") or () if "__mypyc" in file.name]
hiddenimports = [*collect_submodules("openskill"), *compiled]
