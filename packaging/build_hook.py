"""Hatch's hook that compiles the translations. Every wheel, however it is made, gets its catalogues from here."""

import runpy
import shutil
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Catalogues(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """A checkout that is run where it lies, or frozen into an installer, has them beside their sources."""
        compile_translations = runpy.run_path(str(Path(self.root, "packaging", "generate", "catalogues.py")))[
            "compile_translations"
        ]
        self._scratch = Path(mkdtemp())
        if version == "editable":
            compile_translations()
        else:
            compile_translations(into=self._scratch)
            build_data["force_include"][str(self._scratch)] = "festival_desktop/i18n"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._scratch)
