"""Replace an output folder whole, or not at all."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from generator.errors import SizeUpError
from generator.notation import listing

MANIFEST = ".sizeup-files"


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Give an empty folder to fill, and put it in this one's place if all goes well."""
    folder = folder.resolve()
    _check(folder)
    folder.parent.mkdir(parents=True, exist_ok=True)
    work = Path(tempfile.mkdtemp(prefix=f".{folder.name}.", dir=folder.parent))
    new, old = work / "new", work / "old"
    try:
        new.mkdir()
        yield new
        write_manifest(new)
        _check(folder)
        _swap(folder, new, old)
    finally:
        shutil.rmtree(work, ignore_errors=True)


def write_manifest(folder: Path) -> None:
    (folder / MANIFEST).write_text("\n".join(_files(folder)) + "\n", "utf-8")


def _is_kept(name: str) -> bool:
    """What hosts and editors keep beside our files, such as .git and .obsidian, stays."""
    return name != MANIFEST and (name.startswith(".") or name == "CNAME")


def _files(folder: Path) -> list[str]:
    found = []
    for parent, folders, names in os.walk(folder):
        prefix = (
            ""
            if (top := parent == str(folder))
            else f"{Path(parent).relative_to(folder).as_posix()}/"
        )
        if top:
            folders[:] = [name for name in folders if not _is_kept(name)]
            names = [name for name in names if not _is_kept(name) and name != MANIFEST]
        links = [name for name in folders if Path(parent, name).is_symlink()]
        found += [prefix + name for name in (*names, *links) if name != ".DS_Store"]
    return sorted(found)


def _check(folder: Path) -> None:
    if not folder.exists():
        return
    if not folder.is_dir():
        raise SizeUpError(f"{folder} is a file. Give --out a new or empty folder.")
    if Path.cwd().is_relative_to(folder):
        raise SizeUpError(f"{folder} holds the working folder. Give --out a folder of its own.")
    manifest = folder / MANIFEST
    ours = set(manifest.read_text("utf-8", "replace").splitlines()) if manifest.is_file() else set()
    if others := [name for name in _files(folder) if name not in ours]:
        named = listing(others[:3] + [f"{len(others) - 3:,} more"] * (len(others) > 3))
        raise SizeUpError(
            f"{folder} holds files that SizeUp did not write ({named}), so it was left as it is. "
            "Move them, or give --out a new or empty folder."
        )


def _swap(folder: Path, new: Path, old: Path) -> None:
    kept = [path.name for path in folder.glob("*") if _is_kept(path.name)]
    moves = [(folder / name, new / name) for name in kept]
    moves += [(folder, old)] * folder.exists() + [(new, folder)]
    try:
        for source, target in moves:
            source.replace(target)
    except BaseException:
        if new.exists():  # The last move did not happen, so undo the others.
            for source, target in reversed(moves[:-1]):
                if os.path.lexists(target) and not os.path.lexists(source):
                    target.replace(source)
        raise
