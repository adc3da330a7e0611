"""Debian roots made with debootstrap, in which installers are built and tried without touching this system.

Every command runs in mount and process namespaces of its own, so no mount or process outlives it.
"""

import os
import shlex
import shutil
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from environment import SetupError, run

PROGRAMS = {"debootstrap": "debootstrap", "unshare": "util-linux", "Xvfb": "xvfb"}
"""What this needs, with the Debian packages."""

_APART = ("unshare", "--mount", "--pid", "--fork", "--kill-child")
_ENVIRONMENT = {
    "PATH": "/usr/sbin:/usr/bin:/sbin:/bin",
    "HOME": "/root",
    "LANG": "C.UTF-8",
    "DEBIAN_FRONTEND": "noninteractive",
}


@dataclass(frozen=True)
class Root:
    folder: Path
    shared: Mapping[str, Path] = field(default_factory=dict)
    """Folders of this system, by where they appear inside."""

    def run(self, *command: str | Path, **variables: str) -> None:
        mounts = [["mount", "-t", "proc", "proc", str(self.folder / "proc")]]
        for inside, outside in self.shared.items():
            place = self.folder / inside.lstrip("/")
            for folder in (outside, place):
                folder.mkdir(parents=True, exist_ok=True)
            mounts.append(["mount", "--bind", str(outside), str(place)])
        mounts.append(["mount", "-t", "tmpfs", "tmpfs", str(self.folder / "dev" / "shm")])
        settings = [f"{name}={value}" for name, value in (_ENVIRONMENT | variables).items()]
        words = [str(word) for word in command]
        steps = [*mounts, ["chroot", str(self.folder), "env", "-i", *settings, *words]]
        script = " && ".join(map(shlex.join, steps)) + "; exit"  # The shell stays, to reap orphans as init would.
        if status := subprocess.call([*_APART, "sh", "-c", script]):
            raise SetupError(f"This failed with status {status} in {self.folder}: {shlex.join(words)}")

    def install(self, *packages: str) -> None:
        """Install with apt, leaving out whatever is only recommended."""
        for name in ("resolv.conf", "hosts"):
            shutil.copyfile(Path("/etc", name), self.folder / "etc" / name)
        proxies = {name: value for name, value in os.environ.items() if name.endswith("_proxy")}
        apt = ("apt-get", "-qq", "-o", "Dpkg::Use-Pty=0", "-o", "Dpkg::Options::=--force-unsafe-io")
        self.run(*apt, "update", **proxies)
        self.run(*apt, "install", "--yes", "--no-install-recommends", *packages, **proxies)


def bare(cache: Path, suite: str) -> Path:
    """The smallest system of a Debian release, from debootstrap's own mirror. It is kept, and must not be changed."""
    folder = cache / suite
    if not folder.exists():
        with _making(folder) as draft:
            print(f"Making a root of Debian {suite} in {folder}. This happens once.", flush=True)
            run(*_APART, "debootstrap", "--variant=minbase", suite, draft)
    return folder


def furnished(cache: Path, name: str, suite: str, packages: Sequence[str]) -> Path:
    """A root with these packages installed. It is kept."""
    folder = cache / name
    if not folder.exists():
        with _making(folder) as draft:
            run("cp", "--archive", bare(cache, suite), draft)
            Root(draft).install(*packages)
    return folder


@contextmanager
def scratch(cache: Path, suite: str) -> Iterator[Root]:
    """A copy of a bare root, thrown away afterwards. What apt downloads is kept for the next."""
    folder = cache / f"{suite}-scratch"
    _remove(folder)
    run("cp", "--archive", bare(cache, suite), folder)
    try:
        yield Root(folder, {"/var/cache/apt/archives": cache / f"{suite}-downloads"})
    finally:
        _remove(folder)


@contextmanager
def screen() -> Iterator[str]:
    """A virtual screen, as a value for DISPLAY. It runs outside any root, so it brings no library into one."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            if not server.stdout or not (number := server.stdout.readline().strip()):
                raise SetupError("Xvfb did not start.")
            yield f":{number}"
        finally:
            server.terminate()


@contextmanager
def _making(folder: Path) -> Iterator[Path]:
    """Work under another name, so that an interrupted run leaves nothing that passes for finished."""
    draft = folder.with_name(f"{folder.name}-unfinished")
    _remove(draft)
    folder.parent.mkdir(parents=True, exist_ok=True)
    yield draft
    draft.rename(folder)


def _remove(folder: Path) -> None:
    run("rm", "--recursive", "--force", "--one-file-system", folder)
