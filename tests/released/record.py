"""Write a release's folder by running it: `python -m tests.released.record CHECKOUT [ITS_SITE]`."""

import functools
import importlib
import inspect
import json
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from lxml import html

from tests.released import INPUTS, RECORDED, pages
from tests.released.record_visit import record_visit
from tools.hosting import hosted, launched

COMMITS = {"1.0": "9da6572", "1.1": "695a886"}
COMMANDS = ("build", "serve", "markdown", "lookup", "screen", "creatures", "encounter", "takedown")
JSON_COMMANDS = (
    "lookup human ogre",
    "lookup -2 +1 --reach 2",
    "lookup SM+2 −3 --kick --rules smoothed",
    "lookup 0 +1:quadruped --rules feet",
    "lookup -20 +20:vermiform --reach C",
    "lookup giant cave-lurker.gcs",
    "lookup halfling marsh-serpent --creatures foes.yml",
    "lookup 0 2 --house-rules house-rules.yml",
    "lookup 0 -1 --house-rules house-rules.yml",
    "creatures party.csv foes.yml cave-lurker.gcs",
    "creatures party.csv missing.gcs",
    "takedown --bonus 3 --ac 14 --foe-bonus 2",
    "takedown --bonus 5 --ac 12 --unarmed --strength 2 --specialist",
    "takedown --bonus 2 --ac 13 --foe-bonus 4 --allies 2 --tackle reckless",
    "takedown --class fighter --level 6 --ac 15 --tackle strength --strength 3",
    "takedown --bonus 0 --ac 30 --foe-bonus 3 --prone",
)
JSON_COMMANDS_1_1 = (
    "lookup human ogre --skill 14 --defense 9",
    "lookup human ogre --mount horse --foe-posture kneeling",
    "lookup dwarf halfling --higher 3 --kick --rules feet",
    "lookup human troll --grapple --skill 12",
    "creatures party.csv foes.yml cave-lurker.gcs",
    "creatures ../1.1/sizeup-table.json",
    "takedown --bonus 3 --ac 14 --foe-bonus 2",
    "lookup 0 3 --exposed head --posture crouching --skill 12 --modifier -2 --defense 10",
    "lookup cave-lurker.gcs 0 --higher 100yd",
    "takedown --class thief --level 7 --ac 14 --foe-class fighter --foe-level 2",
    "takedown --bonus 3 --ac 14 --sm 0 --foe-sm 3 --foe-plan quadruped",
)
JSON_COMMANDS_1_2 = (
    "contests 0 0",
    "contests 2 0 --scores st=30 --foe-posture lying --helpers 1 --damage 20 --fall 5 --yards 4",
    "lookup 0 2:quadruped --rules book --held --foe-held --skill 14 --defense 9",
    "lookup 0 1 --shoot 20 --skill 14",
    "creatures party.csv foes.yml cave-lurker.gcs",
    "takedown --thac0 17 --descending-ac 5 --foe-hit-dice 1 --allies 2 --roll 18",
)
PICKER_LINKS_1_2 = (
    "?a=0&d=2-quadruped&a-held=1&d-held=1&exposed=belly&skill=14&defense=9&rules=book",
    "?a=0&d=1&shoot=20&skill=14",
    "?rules=own-k3f9a&house=generic.r2.0k8.Our%20table&a=0&d=1",
)
CALCULATOR_LINKS_1_2 = ("takedowns/?ac-from=9&thac0=17&ac=5&foe-hit-dice=1&allies=2",)
SCRIPT_QUERY = "?a=0&d=3&a-posture=crouching&skill=14&defense=9"
PICKER_LINKS = (
    "",
    "?a=halfling&d=hill-giant&reach=2&skill=14",
    "?a=ogre&d=-2-quadruped&kick=1&rules=smoothed",
    "?a=-3&d=6&size=uncapped&rules=feet",
    "?a=1-centaur&a-height=0&d=3-vermiform&d-height=1&d-head=2&d-name=Old%20Coil&size=target",
)
CALCULATOR_LINKS = (
    "takedowns/?bonus=3&ac=14",
    "takedowns/?bonus=5&ac=12&kind=unarmed&strength=2&specialist=1",
    "takedowns/?bonus=2&ac=13&foe-bonus=4&allies=2&kind=reckless-tackle&sm=1&foe-sm=1",
    "takedowns/?bonus=4&ac=11&prone=1",
    "takedowns/?bonus=4&ac=11&other=1",
)
PARTY = 'Pip\t-2\thumanoid\t1\nДракон & "Co"\t3\twinged quadruped\t4'
OTHER_IMPORTS = (
    "generator.cli:main",
    "generator.errors:SizeUpError",
    "generator.readers.built_in:built_in_catalog",
    "generator.readers.edition:load_catalog",
)


def write_in(folder, name, entries):
    """One entry a line, so that the file is small and a diff says which."""
    lines = [
        f"{json.dumps(key, ensure_ascii=False)}: {json.dumps(value, ensure_ascii=False)}"
        for key, value in entries.items()
    ]
    (folder / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def public_names():
    api = importlib.import_module("generator.api")
    return [*OTHER_IMPORTS, *(f"generator.api:{name}" for name in api.__all__)]


def signatures(probes):
    """Null stands for a value or an attribute, which need only exist.

    A class's members are promised only where the manual names them.
    """
    found = {}
    manual = (RECORDED.parents[1] / "docs/manual/python.md").read_text("utf-8")
    for name in public_names():
        module, attribute = name.split(":")
        value = getattr(importlib.import_module(module), attribute)
        is_class = inspect.isclass(value) and not issubclass(value, Exception)
        called = is_class or inspect.isfunction(inspect.unwrap(value))
        found[name] = probes.parameters(value) if called else None
        for member, held in vars(value).items() if is_class else ():
            is_field = member in inspect.signature(value).parameters
            if re.search(rf"[`.]{member}\b", manual) and not is_field:
                method = inspect.isfunction(held)
                found[f"{name}.{member}"] = probes.parameters(held) if method else None
    return found


def braces(words):
    return words[0] if len(words) == 1 else f"{{{','.join(words)}}}"


def addresses(site):
    """Patterns of addresses, each with its anchors.

    A title's anchor is left out, as its link opens at the top with or without it. So are the
    headings of the manual, which is rewritten with the product.
    """
    endings = defaultdict(list)
    for path in sorted(site.rglob("*")):
        address, anchors = path.relative_to(site).as_posix().removesuffix("index.html"), []
        if path.name == "index.html" and not address.startswith("manual/"):
            anchors = html.parse(path).xpath("(//h2|//h3|//h4|//details)/@id")
        if path.name == "index.html" or path.suffix == ".pdf" or path.parent.name == "examples":
            start, end = re.fullmatch(r"(.*-vs-|.*-(?=\w+\.pdf)|.*/(?=.)|)(.*)", address).groups()
            endings[" ".join(anchors), start].append(end)
    starts = defaultdict(list)
    for (anchors, start), ends in endings.items():
        folder, slash, rest = start.rpartition("/")
        starts[anchors, folder + slash, braces(ends)].append(rest)
    return {folder + braces(rests) + end: ids for (ids, folder, end), rests in starts.items()}


def links(site, foes, write):
    """Links as typed and as 1.0's own button wrote them, and what it left in storage."""
    with launched() as browser, hosted(site) as host:
        page = browser.new_page(
            base_url=host.url, permissions=["clipboard-read", "clipboard-write"]
        )

        def shared():
            page.get_by_role("button", name="Link", exact=True).click()
            page.get_by_text("Link copied.").wait_for()
            return page.evaluate("navigator.clipboard.readText()").removeprefix(host.url)

        def observed(typed, observe):
            found = {}
            for address in typed:
                page.goto(f"./{address}")
                found[address] = found[shared()] = observe(page)
            return found

        write("calculator", observed(CALCULATOR_LINKS, pages.calculator))
        picker = observed(PICKER_LINKS, pages.picker)
        page.goto("encounter/")
        for side, text in (("party", PARTY), ("foes", foes)):
            page.locator(f"[data-side={side}] summary").click()
            page.locator(f"[data-side={side}] textarea").fill(text)
            page.get_by_role("button", name=f"Add to the {side}").click()
        page.get_by_label("Add a creature to the foes").select_option("ogre")
        page.get_by_role("button", name="Feet").click()
        storage = page.evaluate("({...localStorage})")
        write("encounter", {"link": shared(), "storage": storage, "page": pages.encounter(page)})
        custom = page.locator(".versus a[href*=body]").evaluate_all(
            "(all) => all.map((a) => a.search)"
        )
        write("picker", picker | observed(custom[:2], pages.picker))


def record_script(site, write):
    with launched() as browser, hosted(site) as host:
        page = browser.new_page()
        page.goto(host.url)
        fight = page.evaluate("(query) => window.sizeup.fight(query)", SCRIPT_QUERY)
    write("script", {SCRIPT_QUERY: fight})


def record_links_1_2(site, write):
    with launched() as browser, hosted(site) as host:
        page = browser.new_page(base_url=host.url)
        for name, typed in (("picker", PICKER_LINKS_1_2), ("calculator", CALCULATOR_LINKS_1_2)):
            found = {}
            for link in typed:
                page.goto(f"./{link}", wait_until="networkidle")
                found[link] = getattr(pages, name)(page)
            write(name, found)


def record_figures(probes, write, folder):
    (folder / "program.txt").write_text(probes.program_output(), "utf-8")
    catalog = probes.built_in_catalog()
    sides = [("humanoid", plan) for plan in catalog.plans]
    sides += [(plan, "humanoid") for plan in catalog.plans]
    digests = {
        " vs ".join(pair): {name: probes.figures_digest(name, *pair) for name in catalog.rule_sets}
        for pair in dict.fromkeys(sides)
    }
    write("figures", digests)


def record(release, site=None):
    head = subprocess.check_output(["git", "-C", release, "rev-parse", "HEAD"], text=True)
    version = next((name for name, commit in COMMITS.items() if head.startswith(commit)), "1.2")
    if version == "1.2" and release != RECORDED.parents[1]:
        sys.exit(f"{release} is not at one of {COMMITS}. For 1.2, run this in its own checkout.")
    folder = RECORDED / version
    folder.mkdir(exist_ok=True)
    write = functools.partial(write_in, folder)
    # The page steps have loaded today's code, and the probes must see the release's.
    for name in [name for name in sys.modules if name.partition(".")[0] == "generator"]:
        del sys.modules[name]
    sys.path.insert(0, str(release))
    probes = importlib.import_module("tests.released.probes")
    assert Path(sys.modules["generator"].__file__).is_relative_to(release)

    def sizeup(*arguments):
        command = [sys.executable, "-m", "generator", *arguments]
        return subprocess.check_output(command, cwd=release, text=True)

    with tempfile.TemporaryDirectory() as temporary:
        if not site:
            site = Path(temporary) / "site"
            sizeup("build", "--out", site)
        if version != "1.2":
            write("addresses", addresses(site))
        if version == "1.0":
            sheets = (INPUTS / "cave-lurker.gcs", INPUTS / "foes.yml")
            links(site, sizeup("creatures", *sheets, "--json"), write)
            record_figures(probes, write, folder)
        elif version == "1.1":
            record_visit(site, write, folder)
            record_script(site, write)
        else:
            record_links_1_2(site, write)
            write("work", probes.script_output("record_work.js"))
    commands = {"1.0": JSON_COMMANDS, "1.1": JSON_COMMANDS_1_1, "1.2": JSON_COMMANDS_1_2}[version]
    write("commands", {command: probes.command_json(command) for command in commands})
    if version not in ("1.0", "1.1"):  # Theirs also hold generator.rules, and must not shrink.
        write("signatures", signatures(probes))
    names = (*COMMANDS, "contests") if version == "1.2" else COMMANDS
    write("flags", {command: probes.flags(command) for command in names})


if __name__ == "__main__":
    record(*(Path(argument).resolve() for argument in sys.argv[1:]))
