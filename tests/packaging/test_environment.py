import os
import subprocess
import sys
import tomllib
import zipfile
from importlib import import_module

import pytest
from packaging.utils import canonicalize_name

from festival_desktop.ui import system
from packaging.requirements import Requirement
from tests.kit import ROOT


@pytest.fixture
def bare_debian(monkeypatch):
    """A machine that lacks one library. Returns the set-up module and the commands that it has run."""
    environment, ran = import_module("environment"), []
    fake = vars(system) | {"missing": lambda _: {"libEGL.so.1": "libegl1"}}
    monkeypatch.setattr(environment.sys, "platform", "linux")
    monkeypatch.setattr(environment.runpy, "run_path", lambda _: fake)
    monkeypatch.setattr(environment.shutil, "which", lambda program: program == "apt-get")
    monkeypatch.setattr(environment, "run", lambda *command: ran.append(command))
    return environment, ran


def test_root_installs_a_missing_library(bare_debian, monkeypatch):
    environment, ran = bare_debian
    monkeypatch.setattr(os, "geteuid", lambda: 0, raising=False)
    environment.install_system_packages({})
    assert ran[-1][-1] == "libegl1"


def test_anyone_else_is_given_the_exact_command(bare_debian, monkeypatch):
    environment, ran = bare_debian
    monkeypatch.setattr(os, "geteuid", lambda: 1000, raising=False)
    with pytest.raises(environment.SetupError, match=r"sudo apt-get install -y .* libegl1"):
        environment.install_system_packages({})
    assert not ran


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux is checked")
def test_a_library_that_is_not_there_is_found_missing():
    assert system.missing({"libnothing.so.9": "libnothing9", **system.ALWAYS}) == {"libnothing.so.9": "libnothing9"}


@pytest.mark.parametrize("name", ["run", "test", "tools"])
def test_the_pins_satisfy_the_projects_dependencies(name):
    lines = (ROOT / "packaging" / "requirements" / f"{name}.txt").read_text().splitlines()
    pins = [Requirement(line.rstrip(" \\")) for line in lines if line[0].isalpha()]
    for wanted in map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]):
        versions = [next(iter(pin.specifier)).version for pin in pins if pin.name == canonicalize_name(wanted.name)]
        assert any(version in wanted.specifier for version in versions), wanted


def test_the_wheel_works_outside_the_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path)
    script = (
        "import sys; from festival_desktop import cli, resources; from festival_desktop.ui.pages import about;"
        "print(resources.ASSETS); assert list(about.licence_texts());"
        "sys.exit(cli.main('screenshot banner-festival --players 2 --seed 1 --moves 5 --out x.png'.split()))"
    )
    result = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert result.stdout.strip() == str(tmp_path.resolve() / "festival_desktop" / "assets")


def test_the_environment_finds_a_checkout_whose_name_is_not_ascii_through_an_ascii_path(tmp_path, monkeypatch):
    module, root = import_module("environment"), tmp_path / "Ángel"
    packages = root / ".venv" / ("Lib" if os.name == "nt" else "lib/python3") / "site-packages"
    packages.mkdir(parents=True)
    (pointer := packages / "_editable_impl_festival_desktop.pth").write_text(str(root), "utf-8")
    monkeypatch.setattr(module, "ROOT", root)
    monkeypatch.setattr(module, "VENV", root / ".venv")
    module._point_at_the_checkout()
    assert (packages / pointer.read_text("ascii").strip()).resolve() == root.resolve()
