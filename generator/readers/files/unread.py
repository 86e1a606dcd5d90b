"""Formats that people bring and we do not read, each with a way forward."""

import re
from collections.abc import Collection

_PASTE = "Copy its stat blocks into a .txt file."
FOUNDRY_WORLD = (
    "It is a Foundry world's or pack's database, which SizeUp does not read. In Foundry, "
    'right-click each actor, choose "Export Data", and use those .json files.'
)
FANTASY_GROUNDS = (
    "It is in Fantasy Grounds' format, which SizeUp does not read. Use the GCS or GCA file that "
    "it came from, or enter each creature's name and SM in a list."
)
GCA_LAYOUT = (
    "It is one of GCA's print layouts, which share the ending .gcs with GCS sheets. "
    "Use the character's .gca4 or .gca5 file."
)
GCA_LIBRARY = "It is a GCA library of traits. Use a character's .gca4 or .gca5 file."
OLD_GCA = (
    "It seems to be from a character program that is too old for SizeUp to read. Use a .gca4 or "
    ".gca5 file, or enter the creature's name and SM in a list."
)
_PDF = f"It is a PDF, which SizeUp does not read. {_PASTE}"
DOCUMENT = f"It is a word processor's document, which SizeUp does not read. {_PASTE}"
WEB_PAGE = f"It is a web page, which SizeUp does not read. Open it in a browser. {_PASTE}"
_PICTURE = (
    "It is a picture, which SizeUp does not read. Type the stat block into a .txt file, "
    "or enter the creature's name and SM in a list."
)
ARCHIVE = "It is a compressed archive, which SizeUp does not open. Unpack it first."

WORTH_A_REMARK = (".db", ".mod", ".xml", ".gca", ".gca2", ".gca3")
"""In a folder, these may well hold creatures that their owner expects to see."""
BY_START = (
    (re.compile(rb"%PDF-"), _PDF),
    (re.compile(rb"\{\\rtf"), DOCUMENT),
    (re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*", re.S), _PICTURE),
    (re.compile(rb"\x1f\x8b"), "It is compressed with gzip. Unpack it first."),
    (re.compile(rb"Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh[1-9]1AY"), ARCHIVE),
)
BY_SUFFIX = {
    suffix: message
    for suffixes, message in (
        (".pdf", _PDF),
        (".doc .docx .odt .rtf .pages", DOCUMENT),
        (".htm .html .mhtml", WEB_PAGE),
        (".png .jpg .jpeg .gif .webp .bmp .tif .tiff .heic .svg", _PICTURE),
        (".zip .rar .7z .tar .gz .epub", ARCHIVE),
        (".mod .pak", FANTASY_GROUNDS),
        (".ldb", FOUNDRY_WORLD),
        (".gdf", GCA_LIBRARY),
        (".gca .gca2 .gca3 .chr", OLD_GCA),
    )
    for suffix in suffixes.split()
}
GCA_LAYOUT_SCRIPT = re.compile(
    r"^[ \t]{0,20}(?:(?:public |private )?sub \w+ ?\(|end sub\b)", re.I | re.M | re.A
)


def by_start(data: bytes) -> str:
    return next((message for start, message in BY_START if start.match(data)), "")


def of_zip(data: bytes) -> str:
    """A zip file's list of members is plain text, so nothing need be unpacked."""
    if b"word/document" in data or b"opendocument.text" in data:
        return DOCUMENT
    return FANTASY_GROUNDS if b"definition.xml" in data else ARCHIVE


def of_xml(root: str, text: str) -> str:
    if root == "root" and any(f"<{tag}" in text for tag in ("character", "npc", "charsheet")):
        return FANTASY_GROUNDS
    return WEB_PAGE if root == "html" else ""


def is_foundry_log(text: str) -> bool:
    """An actors.db has one actor on each line."""
    first, _, rest = text.partition("\n")
    return '"_id"' in first and first.rstrip().endswith("}") and rest.lstrip().startswith("{")


def is_level_db(names: Collection[str]) -> bool:
    return "CURRENT" in names and any(name.startswith("MANIFEST-") for name in names)
