"""The files of words and art in data/. The rules' own files are read by readers/."""

from functools import cache
from typing import Any

import yaml

from generator.paths import DATA


@cache
def data_file(name: str) -> dict[str, Any]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    read: dict[str, Any] = yaml.load((DATA / name).read_text(encoding="utf-8"), loader)
    return read
