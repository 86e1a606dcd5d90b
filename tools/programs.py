"""Find the programs that `make` needs, or install them: `python -m tools.programs NAME`."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

_FIREFOXES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
# The headless shell has no windows to draw, and opens a page in a third of the time.
_HEADLESS_SHELL = "chromium-headless-shell"
_CHROMIUMS = (_HEADLESS_SHELL, "chromium", "chromium-browser", "google-chrome")
_ACTIONLINT = "actionlint=1.7.12"
_CONDA_PREFIX = Path(sys.prefix, "actionlint")
NO_WEBKIT = "The tests in WebKit need Linux, and Debian's webkit2gtk-driver and xvfb or their like."


def chromium() -> str | None:
    """The machine's own Chromium. With none, Playwright uses its download."""
    return next(filter(None, map(shutil.which, _CHROMIUMS)), None)


def firefox() -> str | None:
    return next(filter(None, map(shutil.which, _FIREFOXES)), None)


def webkit() -> str | None:
    """WebKitGTK's driver. The browser has no headless mode, so it needs a virtual screen too."""
    return shutil.which("Xvfb") and shutil.which("WebKitWebDriver")


def actionlint() -> str | None:
    return shutil.which("actionlint") or shutil.which("actionlint", path=_CONDA_PREFIX / "bin")


def _from_conda_forge(package: str) -> bool:
    if not shutil.which("micromamba"):
        return False
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(_CONDA_PREFIX)]
    channel = ["--override-channels", "--channel", "conda-forge"]
    return subprocess.run([*create, *channel, package]).returncode == 0


def _is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _from_debian(*packages: str) -> bool:
    """Only as root, as in a container. Nobody's password is asked for."""
    if not shutil.which("apt-get") or not _is_root():
        return False
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], check=False)
    command = ["apt-get", "install", "-qq", "--no-install-recommends", *packages]
    return subprocess.run(command, env=quiet, stdout=subprocess.DEVNULL).returncode == 0


def is_debian() -> bool:
    # Ubuntu's package of that name is a snap, which does not run in a container.
    return os.path.isfile("/etc/debian_version") and not os.path.isfile("/etc/lsb-release")  # noqa: PTH113


def make_venv() -> None:
    """Debian and Ubuntu leave ensurepip out of Python. The machine's pip can stand in for it."""
    python, venv = sys.executable, [sys.executable, "-m", "venv", ".venv"]
    if find_spec("ensurepip"):
        sys.exit(subprocess.run(venv).returncode)
    borrow_pip = [python, "-m", "pip", "--python", ".venv/bin/python", "install", "--quiet", "pip"]
    steps = ([*venv, "--without-pip"], borrow_pip)
    if not find_spec("pip") or any(subprocess.run(step).returncode for step in steps):
        package = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"
        sys.exit(
            f"{python} cannot make a virtual environment. On Debian or Ubuntu, run "
            f"`sudo apt install {package}`, and then make again."
        )


def install(name: str) -> bool:
    if name == "npm":
        return bool(shutil.which("npm")) or _from_debian("nodejs", "npm")
    if name == "actionlint":
        return bool(actionlint()) or _from_conda_forge(_ACTIONLINT)
    if name == "firefox":  # Its tests drive a stock Firefox, which Playwright cannot supply.
        return bool(firefox()) or (is_debian() and _from_debian("firefox-esr", "fonts-liberation"))
    if name == "webkit":
        return bool(webkit()) or (is_debian() and _from_debian("webkit2gtk-driver", "xvfb"))
    if is_debian() and not shutil.which(_HEADLESS_SHELL):
        _from_debian(_HEADLESS_SHELL, "fonts-liberation")
    if chromium() or (is_debian() and _from_debian("chromium", "fonts-liberation")):
        return True
    download = [sys.executable, "-m", "playwright", "install", "chromium"]
    if _is_root():
        download.append("--with-deps")
    return subprocess.run(download).returncode == 0


if __name__ == "__main__":
    if sys.argv[1] == "venv":
        make_venv()
    elif sys.argv[1] == "webkit" and not webkit() and not is_debian():
        print(f"{NO_WEBKIT} They will be skipped.", file=sys.stderr)
    elif not install(sys.argv[1]):
        remedies = {
            "actionlint": "it, or micromamba to fetch it",
            "webkit": "webkit2gtk-driver and xvfb",
        }
        what = remedies.get(sys.argv[1], "it")
        sys.exit(f"The checks need {sys.argv[1]}. Install {what}, and run make again.")
