"""What can be checked about the installers without building one. `dev.py package TARGET --check` does the rest."""

import ast
import os
import subprocess
import sys
import tomllib
from importlib import import_module, metadata

import pytest
from packaging.utils import canonicalize_name

from festival_desktop import frozen
from festival_desktop.ui.pages.about import LIBRARIES, licence_texts
from packaging.requirements import Requirement
from tests.kit import ROOT

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="this is how Linux is packaged")


@pytest.fixture
def contents():
    return import_module("installers.contents")


def test_every_dependency_is_shipped_with_its_licence():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    indirect = [text for name in LIBRARIES for text in metadata.requires(name) or () if ";" not in text]
    needed = {canonicalize_name(Requirement(text).name) for text in declared + indirect}
    only_their_files_are_read = {"qtpy", "fontpkg"}
    assert needed - only_their_files_are_read <= set(map(canonicalize_name, LIBRARIES))
    named = {name for name, text in licence_texts() if text.strip()}
    assert set(LIBRARIES) - named == {"PySide6-Essentials", "PySide6-Addons", "shiboken6"}
    assert {"LGPL-3", "GPL-3", "Qt-third-parties", "Python"} <= named


def test_nothing_that_the_app_imports_is_left_out(contents):
    imported = set()
    for path in (ROOT / "festival_desktop").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                home = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                imported |= {f"{home}{name.name}." for name in node.names}
    left_out = tuple(f"{name}." for name in (*contents.UNUSED_MODULES, *contents.foreign_packages()))
    assert "pytest." in left_out
    assert not [name for name in imported if name.startswith(left_out)]


def test_qts_catalogues_follow_our_own_languages(contents, monkeypatch, tmp_path):
    (tmp_path / "de" / "LC_MESSAGES").mkdir(parents=True)
    monkeypatch.setattr(contents, "CATALOGUES", tmp_path)
    names = ("qtbase_de", "qtbase_fr", "qt_help_de")
    assert [name for name in names if contents.is_wanted(f"translations/{name}.qm", "", "DATA")] == ["qtbase_de"]


def test_plugins_are_chosen_by_the_same_names_on_every_system(contents):
    wanted = ["platforms/libqxcb.so", "platforms/qwindows.dll", "platforms/libqcocoa.dylib", "iconengines/qsvgicon.dll"]
    unwanted = ["platforms/libqvnc.so", "imageformats/qpdf.dll", "platformthemes/libqgtk3.so"]
    assert [path for path in wanted + unwanted if contents.is_wanted_plugin(f"/qt/plugins/{path}")] == wanted


@linux_only
def test_programs_that_the_frozen_app_starts_do_not_get_its_libraries(monkeypatch):
    environment = {"LD_LIBRARY_PATH": "/app:/mine", "LD_LIBRARY_PATH_ORIG": "/mine", "QT_PLUGIN_PATH": "/app/plugins"}
    monkeypatch.setattr(os, "environ", environment)
    frozen.settle_in()
    assert environment["LD_LIBRARY_PATH"] == "/mine"
    assert not [value for value in environment.values() if "/app" in value]


def test_the_frozen_app_can_print_with_no_console(monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(sys, "stderr", None)
    frozen.settle_in()
    with sys.stderr as stream:
        assert stream.write("Åskvigg ›") == 9


@linux_only
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["macos"], "on a Mac"), (["beos"], "invalid choice"), (["wheel", "--quick"], "no option")],
)
def test_a_build_that_cannot_be_made_is_refused_at_once(arguments, cause):
    result = subprocess.run([sys.executable, ROOT / "packaging" / "dev.py", "package", *arguments], capture_output=True)
    assert result.returncode
    assert cause in result.stderr.decode()
    assert not result.stdout


@linux_only
def test_the_deb_names_its_maintainer_with_an_address(monkeypatch):
    monkeypatch.setenv("DEBEMAIL", "Games <games@example.org>")
    assert import_module("installers.common").maintainer() == "The Festival Desktop authors <games@example.org>"
