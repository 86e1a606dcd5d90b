"""Find the programs that the checks need, or install them: `python -m tools.programs NAME`."""

import os
import shutil
import subprocess
import sys

_CHROMIUMS = ("chromium", "chromium-browser", "google-chrome")


def chromium() -> str | None:
    """The machine's own Chromium. With none, Playwright uses its download."""
    return next(filter(None, map(shutil.which, _CHROMIUMS)), None)


def _from_debian(*packages: str) -> bool:
    """Only as root, as in a container. Nobody's password is asked for."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], check=False)
    command = ["apt-get", "install", "-qq", "--no-install-recommends", *packages]
    return subprocess.run(command, env=quiet, stdout=subprocess.DEVNULL).returncode == 0


def _is_debian() -> bool:
    # Ubuntu's package of that name is a snap, which does not run in a container.
    return os.path.isfile("/etc/debian_version") and not os.path.isfile("/etc/lsb-release")  # noqa: PTH113


def install(name: str) -> bool:
    if name == "npm":
        return bool(shutil.which("npm")) or _from_debian("nodejs", "npm")
    if chromium() or (_is_debian() and _from_debian("chromium", "fonts-liberation")):
        return True
    download = [sys.executable, "-m", "playwright", "install", "chromium"]
    return subprocess.run(download + ["--with-deps"] * (os.geteuid() == 0)).returncode == 0


if __name__ == "__main__" and not install(sys.argv[1]):
    sys.exit(f"The checks need {sys.argv[1]}. Install it, and run make again.")
