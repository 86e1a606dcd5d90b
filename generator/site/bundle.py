"""The site's scripts and styles, each joined into one file.

The scripts are ES modules, but a page opened from a folder may not load modules. So they are put
in order of dependence inside one function, where their top-level names must not clash.
"""

import re

from generator.errors import SizeUpError
from generator.paths import DOCS

SCRIPTS, STYLES = DOCS / "scripts", DOCS / "styles"
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)
_DECLARATION = re.compile(r"^(?:async )?(?:function|const|let|class) (\w+)", re.MULTILINE)
_COMMENT = re.compile(r"^[ \t]*/\*(?:(?!\*/).)*\*/\n|^[ \t]*//[^\n]*\n", re.MULTILINE | re.DOTALL)


def script(entry: str) -> str:
    modules: dict[str, str] = {}

    def add(name: str) -> None:
        text = (SCRIPTS / name).read_text("utf-8")
        for imported in _IMPORT.findall(text):
            if imported not in modules:
                add(imported)
        modules[name] = re.sub(r"^export ", "", _IMPORT.sub("", text), flags=re.MULTILINE)

    add(entry)
    joined = "".join(modules.values())
    declared = _DECLARATION.findall(joined)
    if twice := {name for name in declared if declared.count(name) > 1}:
        raise SizeUpError(f"docs/scripts: Two modules declare {min(twice)}. Rename one.")
    return f'(() => {{\n"use strict";\n{_COMMENT.sub("", joined)}}})();\n'


def styles() -> str:
    """Print comes last, so that it overrides the rest."""
    sheets = sorted(STYLES.glob("*.css"), key=lambda path: (path.stem == "print", path.stem))
    return _COMMENT.sub("", "".join(path.read_text("utf-8") for path in sheets))
