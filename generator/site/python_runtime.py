"""The files with which a page runs our readers: Pyodide, our Python, and its libraries.

Building a wheel imports this module, so it uses the standard library alone.
"""

import base64
import hashlib
import io
import json
import zipfile
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from generator.paths import NODE_MODULES, PACKAGE

PYODIDE = NODE_MODULES / "pyodide"
_RUNTIME = {
    "loader": "pyodide.mjs",
    "module": "pyodide.asm.mjs",
    "wasm": "pyodide.asm.wasm",
    "stdlib": "python_stdlib.zip",
}
PYODIDE_FILES = (*_RUNTIME.values(), "package.json", "pyodide-lock.json")
"""What a wheel must carry."""
_OURS = (
    *("__init__.py", "disk.py", "errors.py", "notation.py", "paths.py"),
    *("readers/**/*.py", "rules/**/*.py", "views/*.py", "views/words/*.py"),
    *("formats/__init__.py", "formats/records.py", "site/__init__.py", "site/page_reader.py"),
    *("data/bestiary.yml", "data/body-plans.yml", "data/errata.yml", "data/levels.yml"),
    *("data/postures.yml", "data/rule-sets.yml", "data/sizes.yml", "data/traits.yml"),
    "data/silhouettes.yml",  # A posture may name one of its poses.
)
"""What reading needs of our package. A visitor waits for all of it to download."""
_LIBRARIES = ("chardet", "defusedxml", "et-xmlfile", "openpyxl", "pyyaml")


class RuntimeFile(NamedTuple):
    path: str
    """Within assets/. It changes only when the file does, so that browsers can keep the file."""
    content: bytes


def runtime_files() -> dict[str, RuntimeFile]:
    """By the names that browser/shared/reading/python.js knows them by."""
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    files = {
        role: RuntimeFile(f"pyodide-{version}/{name}", (PYODIDE / name).read_bytes())
        for role, name in _RUNTIME.items()
    }
    ours = {
        path.relative_to(PACKAGE.parent).as_posix(): path
        for pattern in _OURS
        for path in PACKAGE.glob(pattern)
    }
    for role, content in {"readers": _zipped(ours), "libraries": _libraries()}.items():
        files[role] = RuntimeFile(f"{role}.{hashlib.sha256(content).hexdigest()[:8]}.zip", content)
    return files


def runtime_script(files: dict[str, RuntimeFile], *, embedded: bool) -> str:
    """Says where the files are. It holds them for a page in a folder, which may fetch nothing."""
    listed = {
        role: {"base64": base64.b64encode(content).decode()}
        if embedded
        else {"path": path, "size": len(content)}
        for role, (path, content) in files.items()
    }
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    runtime = {"files": listed, "lockFile": {"info": info, "packages": {}}}
    return f"globalThis.sizeupRuntime={json.dumps(runtime)};\n"


@cache
def _libraries() -> bytes:
    """Their Python, data and licenses. Each also runs without its compiled parts."""
    return _zipped(
        {
            file.as_posix(): Path(file.locate())
            for name in _LIBRARIES
            for file in distribution(name).files or ()
            if ".." not in file.parts
            and (file.suffix in (".py", ".bin") or file.name.startswith("LICEN"))
        }
    )


def _zipped(files: dict[str, Path]) -> bytes:
    """The same files always give the same bytes, since a ZipInfo has a fixed date."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, path in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
