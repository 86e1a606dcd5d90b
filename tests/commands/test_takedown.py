import pytest


def test_json(sizeup):
    assert sizeup("takedown", "--bonus", "3", "--ac", "14", "--foe-bonus", "2", "--json").json == {
        "max_damage": 6,
        "takedown_roll": 15,
        "takedown_chance": "3/10",
        "mean_damage": "39/20",
        "why_not": [],
    }


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--bonus 1 --ac 10 --tackle strength --strength 2", "Takedown on 17 or more"),
        ("--bonus -1 --foe-bonus -2 --ac 10", "Takedown on 15 or more"),
        ("--class cleric --level 7 --ac 14", "Takedown on 15 or more"),
        ("--level 3 --foe-level 4 --ac 14", "attack bonus is higher"),
        ("--bonus 3 --ac 14 --foe-sm +1", "too big"),
        ("--bonus 3 --ac 14 --foe-plan quadruped", "not a humanoid"),
    ],
)
def test_in_words(sizeup, arguments, words):
    out = " ".join(sizeup("takedown", *arguments.split()).out.split())
    assert words in out and "not GURPS" in out


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        ("--bonus 31 --ac 10", "−5 to +30"),
        ("--bonus 0 --ac 41", "0 to 40"),
        ("--bonus 0 --ac 10 --allies 101", "0 to 100"),
        ("--bonus 0 --ac 10 --strength 14", "0 to 5"),
        ("--bonus 0 --ac 10 --class thief", "--class needs --level"),
        ("--level 1 --ac 10 --class figther", "Did you mean fighter?"),
    ],
)
def test_out_of_range(sizeup, arguments, remedy):
    status, out, err = sizeup("takedown", *arguments.split())
    assert status == 1 and not out and remedy in err
