import json
import random

import pytest

from generator.errors import SizeUpError
from generator.readers.creatures.report import read_creatures
from generator.readers.gcs import sheet_from_text
from generator.readers.inference import infer
from generator.rules.blow import resolve
from tests.helpers import SHARED, needs_shared

HUMANOID = "eye 0 -9,skull 2 -7,face 1 -5,leg 2 -2,arm 1 -2,torso 2 0,groin 1 -3,arm 1 -2,leg 2 -2,hand 1 -4,foot 1 -4,neck 2 -5,vitals 0 -3"


def body(rows, name="Humanoid", **more):
    parts = (row.split() for row in rows.split(","))
    locations = [
        {"id": id, "table_name": id.title(), "slots": int(slots), "hit_penalty": int(penalty)}
        for id, slots, penalty in parts
    ]
    return {"name": name, "roll": "3d", "locations": locations, **more}


def sheet(table=None, sm=0, **more):
    settings = {"body_type": table or body(HUMANOID)}
    return json.dumps(
        {"version": 5, "profile": {"name": "It", "SM": sm}, "settings": settings, **more}
    )


def bonus(amount, **more):
    return [{"type": "attribute_bonus", "attribute": "sm", "amount": amount, **more}]


def trait(name="Size", **more):
    return {"id": "t1", "name": name, **more}


def group(*children, name="Group", **more):
    return {"id": "T1", "name": name, "children": list(children), **more}


def item(**more):
    return {"id": "e1", "description": "Ring", "quantity": 1, "equipped": True, **more}


@pytest.fixture
def one(read):
    def only(text):
        creatures, problems, *_ = read(it_gcs=text)
        assert problems == []
        return creatures[0].fighter

    return only


@pytest.mark.parametrize(
    ("parts", "sm"),
    [
        ({"traits": [trait(features=bonus(2))]}, 3),
        ({"advantages": [trait(features=bonus(2))]}, 3),
        ({"traits": [trait(levels=3, features=bonus(-1, per_level=True))]}, -2),
        ({"traits": [trait(features=bonus(-1, per_level=True))]}, 1),
        ({"traits": [group(trait(features=bonus(2)), disabled=True)]}, 1),
        ({"traits": [group(features=bonus(2))]}, 1),
        ({"traits": [group(modifiers=[{"features": bonus(2)}])]}, 3),
        ({"traits": [trait(modifiers=[{"features": bonus(2), "disabled": True}])]}, 1),
        ({"traits": [trait(modifiers=[{"id": "M", "children": [{"features": bonus(2)}]}])]}, 3),
        (
            {
                "traits": [
                    trait(levels=5, modifiers=[{"levels": 2, "features": bonus(1, per_level=True)}])
                ]
            },
            3,
        ),
        (
            {
                "traits": [
                    trait(
                        levels=5,
                        modifiers=[
                            {"use_level_from_trait": True, "features": bonus(1, per_level=True)}
                        ],
                    )
                ]
            },
            6,
        ),
        ({"traits": [trait(features=bonus(2, switchable=True))]}, 1),
        ({"traits": [trait(switched_on=True, features=bonus(2, switchable=True))]}, 3),
        ({"traits": [trait(levels=3, features=bonus(-0.5, per_level=True))]}, 0),
        (
            {
                "traits": [
                    trait(levels="0.5"),
                    trait(levels="2", features=bonus("1", per_level=True)),
                ]
            },
            3,
        ),
        ({"spells": [{"id": "p1", "features": bonus(2)}]}, 3),
        ({"equipment": [item(features=bonus(2))]}, 3),
        ({"equipment": [item(quantity=0, features=bonus(2))]}, 1),
        ({"equipment": [item(equipped=False, children=[item(features=bonus(2))])]}, 1),
        ({"other_equipment": [item(features=bonus(2))]}, 1),
    ],
)
def test_total_sm(one, parts, sm):
    assert one(sheet(sm=1, **parts)).sm == sm


@pytest.mark.parametrize(
    ("traits", "plan", "height", "kicks"),
    [
        ([], "humanoid", 0, True),
        ([group(trait("Horizontal"), name="Meta-Trait: Quadruped")], "quadruped", -1, True),
        ([group(trait("Quadruped"), name="Lens: Beast")], "quadruped", -1, True),
        ([trait("Hexapod")], "hexapod", -1, True),
        ([trait("Vermiform")], "vermiform", -2, False),
        ([trait("Meta-Trait: Ichthyoid")], "ichthyoid", -2, False),
        ([trait("Horizontal")], "humanoid", -1, True),
        ([trait("Horizontal"), trait("No Legs (Slithers)")], "snake-man", -2, False),
        ([trait("No Legs (Aerial)")], "legless-humanoid", 0, False),
        ([trait("Semi-Upright"), trait("Cheaper (Horizontal)")], "humanoid", 0, True),
        ([trait("Quadruped", disabled=True)], "humanoid", 0, True),
        ([group(trait("Quadruped"), name="Alternate Form: Wolf")], "humanoid", 0, True),
    ],
)
def test_shape_from_traits(one, traits, plan, height, kicks):
    it = one(sheet(traits=traits))
    assert (it.plan.name, it.height_sm, it.can_kick) == (plan, height, kicks)


@pytest.mark.parametrize(
    ("weapon", "reach"),
    [
        ({"reach": "C"}, 1),
        ({"reach": "C,1-4*"}, 4),
        ({"reach": "c, 1, 2"}, 2),
        ({"reach": "C-5"}, 5),
        ({"reach": "5/10"}, 5),
        ({"reach": "500"}, 100),
        ({"reach": "C", "calc": {"reach": "C,1-2"}}, 2),
    ],
)
def test_reach_has_no_size_added(one, weapon, reach):
    assert one(sheet(sm=5, traits=[trait(weapons=[{"id": "w1", **weapon}])])).reach == reach


@pytest.mark.parametrize(
    "weapon", [{"reach": "3, Special"}, {"reach": "3", "hide": True}, {"reach": "3", "id": "W1"}]
)
def test_a_special_hidden_or_ranged_weapon_sets_no_reach(one, weapon):
    weapons = [{"id": "w1", **weapon}, {"id": "w2", "usage": "Bite", "reach": "C"}]
    assert one(sheet(sm=5, traits=[trait(weapons=weapons)])).reach == 1


def test_attacks_and_defenses(read):
    def weapon(usage, reach, **calc):
        return {"id": "w1", "usage": usage, "reach": reach, "calc": calc}

    tail = trait("Striker (@Part@)", replacements={"Part": "Tail"}, weapons=[weapon("", "C-6")])
    torch = trait("Torch", modifiers=[{"name": "Jet"}], weapons=[weapon("", "10")])
    text = sheet(
        calc={"dodge": [9, 8, 7, 6, 5]},
        traits=[
            trait("Natural Attacks", weapons=[weapon("Bite", "C", level=14, parry="No")]),
            tail,
            torch,
            group(trait("Horn", weapons=[weapon("", "9")]), name="Alternate Form"),
        ],
        spells=[{"name": "Lash", "weapons": [weapon("", "8", level=0, parry="0U")]}],
        equipment=[item(weapons=[weapon("Bash", "1", level=12.5, parry="11F", block="10")])],
    )
    [it], *_ = read(it_gcs=text)
    assert it.attacks == (
        ("Bite", 1, 14, False),
        ("Striker (Tail)", 6, None, False),
        ("Torch", 10, None, True),
        ("Lash", 8, None, True),
        ("Ring (Bash)", 1, 12, False),
    )
    assert (it.fighter.reach, it.defenses) == (6, (9, 11, 10))


@pytest.mark.parametrize(
    ("legs", "plan"),
    [
        ({"modifiers": [{"name": "8"}, {"name": "4", "disabled": True}]}, "arachnoid"),
        ({"modifiers": [{"name": "@5 or 6@"}, {"name": "Long", "levels": 8}]}, "hexapod"),
        ({"modifiers": [{"name": "@3 or 4@", "notes": "Losing 8 legs halves it"}]}, "quadruped"),
        ({"modifiers": [{"name": "@n@"}], "replacements": {"n": "6"}}, "hexapod"),
        ({"modifiers": [{"name": "Number", "notes": "8 legs"}]}, "arachnoid"),
        ({"local_notes": "Six legs"}, "hexapod"),
        ({"levels": 8}, "arachnoid"),
    ],
)
def test_the_count_of_legs_wherever_it_is_kept(one, legs, plan):
    assert one(sheet(traits=[trait("Horizontal"), trait("Extra Legs", **legs)])).plan.name == plan


@pytest.mark.parametrize(
    ("traits", "sm", "note"),
    [
        ([trait("SM+6")], 6, "+6 from the wording of SM+6"),
        ([trait("Size Modifier (−2)")], -2, "−2 from the wording"),
        ([trait(local_notes="SM+3", features=bonus(1, per_level=True))], 3, "+3 from the wording"),
        ([trait(levels=1, calc={"current_level": 3}, features=bonus(1, per_level=True))], 3, "+3"),
        ([group(trait(features=bonus(1)), name="Choose optional lens")], 0, "not applied"),
        (
            [trait(features=bonus(2)), group(trait(features=bonus(1)), name="Lens")],
            2,
            "not applied",
        ),
        ([trait("ST", modifiers=[{"name": "Size Modifier, -20%"}])], 0, "nothing"),
        ([trait("Size Modifier -20%"), trait("Extra Arms (SM+1)")], 0, "nothing"),
        ([trait("Feature: Wears no armor of other SM-6 folk")], 0, "nothing"),
    ],
)
def test_the_size_of_a_template(read, traits, sm, note):
    [it], *_ = read(it_gct=json.dumps({"version": 5, "traits": traits}))
    assert it.fighter.sm == sm
    assert any(note in line for line in it.notes)


def test_a_sheet_keeps_its_total_and_notes_a_size_in_a_name(read):
    [it], *_ = read(it_gcs=sheet(sm=1, traits=[trait("SM+6")]))
    assert it.fighter.sm == 1
    assert any("not applied" in line and "+6" in line for line in it.notes)


def test_parts_of_a_sub_table_are_rows(one):
    table = body("torso 10 0,leg 6 -2", "Jointed")
    table["locations"][0]["sub_table"] = body("vitals 1 -3,torso 5 0")
    table["locations"][1]["sub_table"] = body("joint 1 -5")
    assert [(*place[:3], len(place.rolls)) for place in one(sheet(table)).plan.locations] == [
        ("torso", "body", 0, 10),
        ("leg", "legs", -2, 6),
        ("vitals", "body", -3, 0),
        ("joint", "legs", -5, 0),
    ]


def test_a_sheet_is_read_from_its_text():
    text = sheet(sm=2, traits=[trait("Flight", modifiers=[{"name": "Winged"}])])
    found = sheet_from_text(text, "it.gcs", "here")
    assert (found.sm, found.traits) == (2, ["Flight (Winged)"])


def test_a_damaged_sheet_gives_a_creature_or_a_message(catalog):
    weapons = [{"usage": "Bite", "reach": "C", "calc": {"level": 12, "parry": "9"}}]
    legs = trait("Extra Legs", modifiers=[{"name": "4", "levels": 1, "notes": "4 legs"}])
    sized = trait(levels=1, calc={"current_level": 2}, features=bonus(1, per_level=True))
    picker = {"type": "count", "qualifier": {"compare": "is"}}
    traits = [legs, trait("SM+1", weapons=weapons), group(sized, template_picker=picker)]
    table = body(HUMANOID)
    table["locations"][0]["sub_table"] = body("lid 1 -9")
    whole = sheet(table, traits=traits, calc={"dodge": [8]})
    junk = [None, True, -1, 1e300, 2.5, "", "@", "No Legs", "SM", "٣", [], [[]], [{}], {}]
    chance, outcomes = random.Random(13), set()

    def places(value):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            if isinstance(value[key], dict | list):
                yield from places(value[key])

    for _ in range(300):
        data = json.loads(whole)
        if chance.random() < 0.5:
            del data["profile"]
        for holder, key in chance.sample(list(places(data)), 4):
            holder[key] = chance.choice(junk)
        try:
            infer(sheet_from_text(json.dumps(data), "it.gct", "it"), catalog).creature()
            outcomes.add("creature")
        except SizeUpError:
            outcomes.add("message")
    assert outcomes == {"creature", "message"}


def test_removed_locations_stay_removed(one):
    rows = HUMANOID.replace("torso 2 0,groin 1 -3", "torso 5 0").replace("neck 2 -5,", "")
    rolls = {place.name: place.rolls for place in one(sheet(body(rows))).plan.locations}
    assert rolls["torso"] == (9, 10, 11, 12, 13)
    assert not {"groin", "neck"} & set(rolls)


def test_a_custom_table_keeps_its_order_penalties_and_rolls(one):
    plan = one(sheet(body("rightleg 3 -2,abdomen 10 -1,forearm 2 -4,jaw 1 -6,halo 0 -8"))).plan
    assert (plan.name, plan.custom) == ("custom-humanoid", True)
    assert [(*place[:3], place.rolls[:1]) for place in plan.locations] == [
        ("rightleg", "legs", -2, (3,)),
        ("abdomen", "body", -1, (6,)),
        ("forearm", "body", -4, (16,)),
        ("jaw", "head", -6, (18,)),
        ("halo", "body", -8, ()),
    ]


def test_a_bird_gains_no_human_parts(one, catalog):
    rows = "eye 0 -9,skull 2 -7,face 1 -5,neck 1 -5,wing 2 -2,torso 3 0,groin 1 -3,leg 2 -2,foot 2 -4,tail 2 -3,vitals 0 -3"
    assert one(sheet(body(rows, "Renamed"))).plan is catalog.plans["avian"]


@pytest.mark.parametrize("rows", ["skull 0 0", "slime 2 0", "eye 1 -5,leg 15 -2"])
def test_anyone_can_hit_a_custom_body(one, catalog, rows):
    it = one(sheet(body(rows, "Odd")))
    for sm in range(-20, 21):
        assert resolve(catalog.rules(), catalog.humanoid(sm), it).main_target.net is not None


def test_template_with_size_choices_names_them_and_a_list_settles_it(read):
    sizes = [trait(name, features=bonus(sm)) for name, sm in (("Tall", 2), ("Vast", 5))]
    choice = group(*sizes, template_picker={"type": "count"})
    creatures, [problem], *_ = read(Giant_gct=json.dumps({"version": 5, "traits": [choice]}))
    assert creatures == []
    assert "+2 from Tall" in problem.message and "+5 from Vast" in problem.message
    assert "7" not in problem.message
    [giant], problems, *_ = read(fix_csv="name,sm\ngiant,5")
    assert (giant.fighter.sm, giant.source, problems) == (5, "Giant.gct", [])


def test_templates_bodies_and_old_versions(read):
    snake = body("eye 0 -9,skull 2 -7,face 1 -5,neck 3 -5,torso 10 0,vitals 0 -3", "Vermiform")
    creatures, problems, *_ = read(
        a_gct=json.dumps({"version": 5, "body_type": snake, "traits": [trait(features=bonus(1))]}),
        b_body=json.dumps({"version": 5, **snake}),
        c_ghl=json.dumps({"version": 2, "hit_locations": snake}),
        d_gcs=json.dumps(
            {"version": 2, "profile": {"SM": 3}, "settings": {"hit_locations": snake}}
        ),
        e_gcs=json.dumps({"version": 1, "profile": {"SM": -3, "body_type": "winged_quadruped"}}),
        f_gcs="""<character version="5"><profile><name>Adder</name><SM>-1</SM>
            <body_type>vermiform</body_type></profile><advantage_list>
            <advantage><levels>2</levels><melee_weapon><reach>C,2</reach></melee_weapon>
            <attribute_bonus><attribute>sm</attribute><amount per_level="yes">-1</amount>
            </attribute_bonus></advantage></advantage_list></character>""",
    )
    assert problems == []
    assert [(it.name, it.sm, it.plan.name, it.reach) for it, *_ in creatures] == [
        ("a", 1, "vermiform", 1),
        ("Vermiform", 0, "vermiform", 1),
        ("Vermiform", 0, "vermiform", 1),
        ("d", 3, "vermiform", 2),
        ("e", -3, "winged-quadruped", 1),
        ("Adder", -3, "vermiform", 2),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"version": 5, "rows": []}', "library list"),
        ('{"version": 9, "profile": {}}', "version 9"),
        ('{"version": 5,\n "profile": {', "Line 2"),
        ('{"version": 5, "profile": {"SM": "big"}}', '"SM" should be a number'),
        ('{"version": 5, "profile": {"SM": NaN}}', '"SM" should be a number'),
        ('{"version": 5, "profile": {"SM": 21}}', "outside −20 to +20"),
        ('{"version": 5, "profile": {}, "traits": 3}', '"traits" should be a list'),
        ("[]", "not a GCS file"),
        ("<other/>", "not a GCS character"),
        ("<html/>", "a web page"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><character/>', "entities"),
        ("", "empty"),
    ],
)
def test_a_bad_file_is_named_and_hides_no_good_one(read, text, cause):
    creatures, [problem], *_ = read(bad_gcs=text, good_gcs=sheet())
    assert (len(creatures), problem.source) == (1, "bad.gcs")
    assert cause in problem.message


@needs_shared
def test_the_forty_real_files(catalog):
    expected = json.loads((SHARED / "gcs/expected.json").read_text())
    creatures, problems, *_ = read_creatures([SHARED / "gcs/files"], catalog)
    assert {problem.source for problem in problems} == {
        "v5-giant.gct",
        "v5-gnomes-and-pictsies.gct",
    }
    assert len(creatures) + len(problems) == len(expected) == 40
    plans = {
        "humanoid": "consus-ranklord hill-giant skull-spirit robot",
        **{"winged-humanoid": "pixie", "legless-humanoid": "air-elemental"},
        "quadruped": "cat-house boar brontosaurus elephant neo-horse nightstalker quadruped",
        "vermiform": "vermiform ice-wyrm leech naga snake",
        "winged-quadruped": "dragon gryphon",
        "custom-humanoid": "bc-base low-tech nest-scorpion",
        **{"centaur": "centaur", "arachnoid": "spider", "avian": "falcon", "squid": "kraken"},
        **{"snake-man": "peshkali", "ichthyoid": "shark", "hexapod": "silt-strider"},
        **{"skull": "flaming", "ooze": "ooze", "pudding": "pudding"},
    }
    for it, source, *_ in creatures:
        facts = expected[source]
        assert (it.name, it.sm) == (facts["name"] or source.partition(".")[0], facts["sm"] or 0)
        assert any(word in source for word in plans[it.plan.kind].split()), source
        longest = [
            int("0" + reach.strip("*C").replace("-", ",").split(",")[-1].strip())
            for reach in facts["reaches"]
        ]
        # A jet, a leap, and an SM +4 creature with no attack.
        corrected = {
            "v2-consus-ranklord.gcs": 1,
            "v5-leaping-leech.gcs": 1,
            "v5-silt-strider.gcs": 3,
        }
        assert it.reach == corrected.get(source, max([1, *longest])), source
        by_traits = facts["horizontal"] * (2 if facts["no_legs"] else 1)
        by_plan = catalog.plans[it.plan.kind].drop if it.plan.kind in catalog.plans else 0
        assert it.sm - it.height_sm == max(by_traits, by_plan), source
    tables = {source: {one.name: one for one in it.plan.locations} for it, source, *_ in creatures}
    assert tables["v5-humanoid-low-tech.body"]["abdomen"].penalty == -1
    assert list(tables["v5-flaming-skull.gcs"].values()) == [("skull", "head", 0, (), True)]
    assert list(tables["v5-bc-base-sheet.gcs"].values())[2][:4] == ("right-leg", "legs", -2, (6, 7))


@needs_shared
@pytest.mark.parametrize(
    ("file", "sm", "plan", "height", "reach"),
    [
        ("cases/four-legs.gcs", 2, "quadruped", 1, 1),
        ("cases/horse-as-humanoid.gcs", 1, "quadruped", 0, 1),
        ("cases/four-legs-winged.gcs", 4, "winged-quadruped", 3, 3),
        ("cases/eight-legs.gcs", 1, "arachnoid", 0, 1),
        ("cases/bird.gcs", -3, "avian", -3, 1),
        ("cases/slithers.gcs", 4, "vermiform", 2, 3),
        ("cases/aquatic.gcs", 3, "ichthyoid", 1, 2),
        ("cases/aerial.gcs", 0, "legless-humanoid", 0, 1),
        ("cases/big-stock-reach.gcs", 4, "humanoid", 4, 1),
        ("cases/jet-reach.gcs", 0, "humanoid", 0, 1),
        ("cases/optional-sm.gct", 0, "humanoid", 0, 1),
        ("cases/sm-in-name.gct", 6, "humanoid", 6, 7),
        ("cases/size-without-level.gct", 3, "humanoid", 3, 2),
        ("cases/trait-bonus-level.gcs", 3, "humanoid", 3, 2),
        ("cases/translated.body", 0, "quadruped", -1, 1),
        ("cases/sub-table.body", 0, "jointed", 0, 1),
        ("files/test-character.gcs", 1, "winged-humanoid", 1, 1),
        ("files/erupting-slime.gcs", 0, "vermiform", -2, 1),
    ],
)
def test_the_shared_sheets(catalog, file, sm, plan, height, reach):
    [(it, *_)], *_ = read_creatures([SHARED / "sheets" / file], catalog)
    assert (it.sm, it.plan.name, it.height_sm, it.reach) == (sm, plan, height, reach)


def test_a_sheet_saved_again_in_another_encoding_is_the_same(read):
    text = json.dumps({"version": 5, "profile": {"name": "Zoë"}}, ensure_ascii=False)
    report = read(a_gcs=text, b_gcs=text.encode("utf-16"), c_gcs=text.encode("cp1252"))
    assert [it.name for it in report.creatures] == ["Zoë"] * 3 and not report.problems
