import io
import json
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from odf import opendocument, table, text
from openpyxl import Workbook

from generator.readers.creatures.report import read_creatures
from tests.helpers import EXAMPLES
from tests.readers.outcomes import assert_usable_or_explained

ROWS = [["name", "sm", "plan", "reach"], ["Wolf", 0, "quadruped", 1], ["Éowyn", -2, "humanoid", 2]]
CLEAN = "name,sm,plan,reach\nWolf,0,quadruped,1\nÉowyn,-2,humanoid,2\n"
WANTED = [("Wolf", 0, "quadruped", 1), ("Éowyn", -2, "humanoid", 2)]


def xlsx(*sheets):
    book, data = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def ods(rows, repeats=1):
    book, sheet, data = opendocument.OpenDocumentSpreadsheet(), table.Table(name="A"), io.BytesIO()
    for at, values in enumerate(rows):
        row = table.TableRow(numberrowsrepeated=repeats if at else 1)
        for value in values:
            row.addElement(cell := table.TableCell())
            cell.addElement(text.P(text=str(value)))
        row.addElement(table.TableCell(numbercolumnsrepeated=16_000))
        sheet.addElement(row)
    sheet.addElement(table.TableRow(numberrowsrepeated=1_000_000))
    book.spreadsheet.addElement(sheet)
    book.write(data)
    return data.getvalue()


def zipped(size):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", " " * size)
    return data.getvalue()


def brief(creatures):
    return [(it.name, it.sm, it.plan.name, it.reach) for it, *_ in creatures]


SAME = {
    **{f"separator{at}_csv": CLEAN.replace(",", mark) for at, mark in enumerate([";", "|", ", "])},
    **{
        f"{code}_csv": CLEAN.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")
    },
    "tabs_TSV": CLEAN.replace(",", "\t"),
    "returns_csv": CLEAN.replace("\n", "\r"),
    "decomposed_csv": CLEAN.replace("É", "E\u0301"),
    "title_csv": "sep=,\nMy monsters,,\n\n" + CLEAN.replace("\n", "\r\n,,,\r\n") + "Total,-2,,3",
    "headings_csv": "HP,Body Type,CREATURE,Size,Size Modifier,Reach (yds)\n"
    '9,QUADRUPED,Wolf,Medium,SM 0,"C,1"\n8,Humanoid,Éowyn,Small,SM −2.0,1-2*',
    "plain_xlsx": xlsx(ROWS),
    "offset_xlsx": xlsx([["Notes"]], [["Title"], [], *([None, *row] for row in ROWS)]),
    "plain_ods": ods(ROWS),
    "items_yml": "- {name: Wolf, sm: 0, plan: quadruped, reach: [C, 1]}\n- {Name: Éowyn, SM: −2, reach: 2}",
    "keyed_yaml": "creatures:\n\tWolf: {sm: 0, plan: quadruped}\n\tÉowyn: {sm: '-2', reach: 2}",
    "merged_yml": "- &a {name: Wolf, sm: 0, plan: quadruped}\n- {<<: *a, name: Éowyn, sm: -2, plan: biped, reach: 2}",
}


@pytest.mark.parametrize("name", SAME)
def test_a_list_as_people_save_it(read, name):
    creatures, problems, *_ = read(**{name: SAME[name]})
    assert (brief(creatures), problems) == (WANTED, [])


def test_overrides_and_spellings_of_plans(read):
    [it], *_ = read(a_csv='name,sm,plan,height SM,Head_SM\nNo,SM +2,"Quadruped, Winged",0,-1')
    assert (*it.fighter[:2], it.fighter.plan.name, *it.fighter[3:5]) == (
        "No",
        2,
        "winged-quadruped",
        0,
        -1,
    )


def test_a_guess_or_an_unused_column_is_mentioned(read):
    [it], _, remarks, _ = read(a_csv="name,sm,reech\nОгромный дракон,1,2".encode("cp1251"))
    assert it.name == "Огромный дракон"
    assert "cp1251" in remarks[0] and "Did you mean reach?" in remarks[1]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Bad,2.5", 'The SM is "2.5"'),
        ('Bad,"1,000"', 'The SM is "1,000"'),
        ("Bad,1 2", 'The SM is "1 2"'),
        ("Bad,21", "−20 to +20"),
        ("Bad,", "has no SM"),
        (",1", "name is missing"),
        ("Bad,1,quadroped", "Did you mean quadruped?"),
        ("Bad,1,,0", 'The reach is "0"'),
        ("Bad,1,,-2", 'The reach is "-2"'),
        ('Bad,1,,"1,5"', 'The reach is "1,5"'),
        ("Bad,1,,2026-01-02", "The reach is"),
        ("Bad,1,,C,1", "more cells than the header"),
    ],
)
def test_a_bad_row_is_named_and_the_others_are_read(read, row, cause):
    creatures, [problem], *_ = read(a_csv=CLEAN.replace("Éowyn", f"{row}\nÉowyn"))
    assert brief(creatures) == WANTED
    assert problem.message.startswith("Row 3: ") and cause in problem.message


def test_a_stray_quote_swallows_no_row(read):
    creatures, problems, *_ = read(a_csv='name,sm\n"Big,1\nWolf,0\n"Mad" Jack,2')
    assert ([it.name for it in creatures], problems) == (['"Big', "Wolf", '"Mad" Jack'], [])


def test_a_formula_with_no_value_is_not_an_empty_cell(read):
    _, [problem], *_ = read(a_xlsx=xlsx([ROWS[0], ["Wolf", 0, None, "=1+1"]]))
    assert 'row 2: "Wolf": The reach is "=1+1"' in problem.message


def test_a_list_corrects_an_imported_creature(read):
    lurker = (EXAMPLES / "cave-lurker.gcs").read_text()
    creatures, problems, *_ = read(
        a_gcs=lurker, b_csv="name,sm,plan\nCave Lurker,5\nYoung,0,lurker"
    )
    assert (brief(creatures), problems) == (
        [("Cave Lurker", 5, "lurker", 3), ("Young", 0, "lurker", 1)],
        [],
    )
    assert creatures[0].fighter.height_sm == 4
    assert creatures[0].notes[-1] == "Corrected by b.csv: SM +5."


def test_a_correction_of_twins_must_name_a_file(read):
    twin = json.dumps({"version": 5, "profile": {"name": "Twin"}})
    creatures, [problem], *_ = read(
        a_gcs=twin, b_gcs=twin, c_csv="name,sm,file\nTwin,1\nTwin,2,b.gcs"
    )
    assert [it.fighter.sm for it in creatures] == [0, 2]
    assert "could correct a.gcs and b.gcs" in problem.message


def test_every_name_gets_an_address_of_its_own(read, catalog):
    names = ["Wolf", "Wolf", "wolf 2", "龍", "竜", "../x", "???", "Œil", "index", "2"]
    creatures, *_ = read(a_csv="name,sm\n" + "".join(f"{name},0\n" for name in names))
    slugs = [it.slug for it in catalog.with_creatures(creatures).creatures]
    assert len(set(slugs)) == len(catalog.creatures) + len(names)
    assert slugs[-1] == "creature-2"
    assert all(slug.replace("-", "").isalnum() and slug.isascii() for slug in slugs)


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))
REFUSED = {
    "large_csv": (lambda: "x" * (20 * 2**20 + 1), "over 20 MB"),
    "large_ods": (lambda: zipped(21 * 2**20), "over 20 MB"),
    "deep_yml": (lambda: "[" * 101 + "]" * 101, "100 levels"),
    "deeper_yml": (lambda: "[" * 100_000, "100 levels"),
    "deep_gcs": (lambda: "[" * 101 + "]" * 101, "100 levels"),
    "deeper_gcs": (lambda: "[" * 100_000, "100 levels"),
    "xml_gcs": (lambda: "<a>" * 101 + "</a>" * 101, "100 levels"),
    "laughs_yml": (lambda: LAUGHS, "aliases"),
    "many_csv": (lambda: "name,sm\n" + "a,0\n" * 10_001, "more than 10,000"),
    "many_ods": (lambda: ods(ROWS, 10**9), "more than 10,000"),
    "headless_csv": (lambda: "Wolf,0", "no header"),
    "cut_xlsx": (lambda: xlsx(ROWS)[:900], "damaged"),
    "misspelled_yml": (
        lambda: "- name: A\n  sm: 0\n  raech: 2",
        'Line 3: "raech" is an unknown key. Did you mean reach?',
    ),
    "split_yml": (lambda: "- {name: A, sm: 0, reach: C,2}", "A comma split a value"),
    "twice_yml": (lambda: "- name: A\n  sm: 0\n  sm: 1", 'Line 3: "sm" is given twice'),
    "tab_yml": (lambda: "- name: A\n  sm: 0\n\treach: 1", "Line 3: It is indented with a tab"),
    "newer_yml": (lambda: "version: 2\ncreatures: []", "version 1"),
    "gear_eqp": (lambda: '{"version": 5, "rows": []}', "library list"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_refusals(read, name):
    content, cause = REFUSED[name]
    creatures, [problem], *_ = read(**{name: content()}, good_csv=CLEAN)
    assert brief(creatures) == WANTED
    assert cause in problem.message


def test_ten_thousand_creatures_are_allowed(read):
    assert len(read(a_csv="name,sm\n" + "a,0\n" * 10_000).creatures) == 10_000
    assert "more than 10,000" in read(b_csv=CLEAN).problems[0].message


SOUND = {
    **{
        name: (EXAMPLES / name).read_bytes()
        for name in ("party.csv", "foes.yml", "cave-lurker.gcs")
    },
    "old.gcs": b"<character><profile><SM>1</SM></profile><advantage_list><advantage><levels>1"
    b"</levels></advantage></advantage_list></character>",
    "a.xlsx": xlsx(ROWS),
    "a.ods": ods(ROWS),
}
JUNK = st.binary(max_size=4) | st.sampled_from(
    [b'"', b"[", b"{", b"*a", b": ", b"\n", b"1e999", b"null", b"-"]
)
CUTS = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 30), JUNK), min_size=1, max_size=4)
REUSED = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.mark.parametrize("name", SOUND)
@REUSED
@given(cuts=CUTS)
def test_a_damaged_file_gives_creatures_or_a_message(catalog, tmp_path, name, cuts):
    data = SOUND[name]
    for where, length, junk in cuts:
        at = int(where * len(data))
        data = data[:at] + junk + data[at + length :]
    (path := tmp_path / name).write_bytes(data)
    assert_usable_or_explained(read_creatures([path], catalog), catalog, path.name)
    assert path.read_bytes() == data


def slots(value):
    for key, inside in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inside, dict | list):
            yield from slots(inside)


@REUSED
@given(
    where=st.integers(0, 200),
    junk=st.none()
    | st.booleans()
    | st.floats()
    | st.integers()
    | st.text()
    | st.sampled_from([[], {}, [1], [{}]]),
)
def test_a_sheet_with_a_value_of_the_wrong_kind(read, catalog, where, junk):
    sheet = json.loads(SOUND["cave-lurker.gcs"])
    places = list(slots(sheet))
    holder, key = places[where % len(places)]
    holder[key] = junk
    creatures, problems, *_ = read(a_gcs=json.dumps(sheet))
    assert len(creatures) + len(problems) == 1


@pytest.mark.parametrize(
    ("cell", "reach", "attacks"),
    [
        ("Club (13) 3d+2 cr reach 1-2; Punch (12) C,1", 2, [("Club", 2, 13), ("Punch", 1, 12)]),
        ("Talons 14, reach C", 1, [("Talons", 1, 14)]),
        ("Bite 15, Claw-12", 1, [("Bite", 1, 15), ("Claw", 1, 12)]),
        ("Spear, reach 3", 3, [("Spear", 3, None)]),
    ],
)
def test_a_column_of_attacks_is_read(read, cell, reach, attacks):
    [it], _, remarks, _ = read(a_csv=f'name,sm,attacks\nOgre,2,"{cell}"')
    assert (it.fighter.reach, [one[:3] for one in it.attacks], remarks) == (reach, attacks, [])


def test_a_weapon_names_the_skill_beside_it_unless_it_shoots(read):
    report = read(a_csv="name,sm,weapon,skill,reach\nGrukk,1,Maul,14,2\nElf,0,Longbow,15,1")
    assert [it.attacks[0][:3] for it in report.creatures] == [("Maul", 2, 14), ("Melee", 1, 15)]
    assert report.remarks == ['a.csv: Row 3: "Elf": No attack was read from "Longbow".']
