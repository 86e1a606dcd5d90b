import json

import pytest

from generator.readers.creatures import read_creatures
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
        creatures, problems, _ = read(it_gcs=text)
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
        ([trait("Horizontal"), trait("No Legs (Slithers)")], "humanoid", -2, False),
        ([trait("No Legs (Aerial)")], "humanoid", 0, False),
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
        ({"reach": "3, Special"}, 1),
        ({"reach": "500"}, 100),
        ({"reach": "C", "calc": {"reach": "C,1-2"}}, 2),
        ({"reach": "3", "hide": True}, 1),
        ({"reach": "3", "id": "W1"}, 1),
    ],
)
def test_reach_has_no_size_added(one, weapon, reach):
    assert one(sheet(sm=5, traits=[trait(weapons=[{"id": "w1", **weapon}])])).reach == reach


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
    creatures, [problem], _ = read(Giant_gct=json.dumps({"version": 5, "traits": [choice]}))
    assert creatures == []
    assert "+2 from Tall" in problem.message and "+5 from Vast" in problem.message
    assert "7" not in problem.message
    [giant], problems, _ = read(fix_csv="name,sm\ngiant,5")
    assert (giant.fighter.sm, giant.source, problems) == (5, "Giant.gct", [])


def test_templates_bodies_and_old_versions(read):
    snake = body("eye 0 -9,skull 2 -7,face 1 -5,neck 3 -5,torso 10 0,vitals 0 -3", "Vermiform")
    creatures, problems, _ = read(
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
        ("d", 3, "vermiform", 1),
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
        ("<html/>", "not a GCS character"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><character/>', "entities"),
        ("", "empty"),
    ],
)
def test_a_bad_file_is_named_and_hides_no_good_one(read, text, cause):
    creatures, [problem], _ = read(bad_gcs=text, good_gcs=sheet())
    assert (len(creatures), problem.source) == (1, "bad.gcs")
    assert cause in problem.message


@needs_shared
def test_the_forty_real_files(catalog):
    expected = json.loads((SHARED / "gcs/expected.json").read_text())
    creatures, problems, _ = read_creatures([SHARED / "gcs/files"], catalog)
    assert {problem.source for problem in problems} == {
        "v5-giant.gct",
        "v5-gnomes-and-pictsies.gct",
    }
    assert len(creatures) + len(problems) == len(expected) == 40
    plans = {
        "humanoid": "consus-ranklord centaur.gcs hill-giant pixie skull-spirit air-elemental robot",
        "quadruped": "cat-house boar brontosaurus elephant gryphon neo-horse nightstalker quadruped",
        "vermiform": "vermiform ice-wyrm leech naga snake",
        "winged-quadruped": "dragon",
        "custom-humanoid": "bc-base low-tech nest-scorpion",
        **{"centaur": "centaur.body", "arachnoid": "spider", "avian": "falcon", "squid": "kraken"},
        **{"snake-man": "peshkali", "ichthyoid": "shark", "hexapod": "silt-strider"},
        **{"skull": "flaming", "ooze": "ooze", "pudding": "pudding"},
    }
    for it, source, *_ in creatures:
        facts = expected[source]
        assert (it.name, it.sm) == (facts["name"] or source.partition(".")[0], facts["sm"] or 0)
        assert any(word in source for word in plans[it.plan.name].split()), source
        longest = [
            int("0" + reach.strip("*C").replace("-", ",").split(",")[-1].strip())
            for reach in facts["reaches"]
        ]
        assert it.reach == max([1, *longest]), source
        by_traits = facts["horizontal"] * (2 if facts["no_legs"] else 1)
        assert it.sm - it.height_sm == max(by_traits, 0 if it.plan.custom else it.plan.drop), source
    tables = {source: {one.name: one for one in it.plan.locations} for it, source, *_ in creatures}
    assert tables["v5-humanoid-low-tech.body"]["abdomen"].penalty == -1
    assert list(tables["v5-flaming-skull.gcs"].values()) == [("skull", "head", 0, (), True)]
    assert list(tables["v5-bc-base-sheet.gcs"].values())[2][:4] == ("right-leg", "legs", -2, (6, 7))
