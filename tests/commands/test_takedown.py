import pytest


def test_json(sizeup):
    assert sizeup("takedown", "--bonus", "3", "--ac", "14", "--foe-bonus", "2", "--json").json == {
        "max_damage": 6,
        "takedown_roll": 15,
        "takedown_chance": "3/10",
        "mean_damage": "39/20",
        "why_not": [],
    }


def test_json_of_a_gang_a_roll_and_a_remedy(sizeup):
    fight = ("takedown", "--bonus", "3", "--ac", "14", "--json")
    gang = sizeup(*fight, "--allies", "1", "--roll", "16").json
    assert (gang["gang_chance"], gang["pays"]) == ("51/100", False)
    assert gang["roll"] == {
        "die": 16,
        "result": "choice",
        "margin": 5,
        "damage": 5,
        "after_takedown": 1,
    }
    outclassed = sizeup(*fight, "--foe-bonus", "4").json
    assert outclassed["would_do_it"] == "1 more ally or an attack bonus of +4"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--bonus 1 --ac 10 --tackle strength --strength 2", "Takedown on 17 or more"),
        ("--bonus -1 --foe-bonus -2 --ac 10", "Takedown on 15 or more"),
        ("--class cleric --level 7 --ac 14", "Takedown on 15 or more"),
        ("--level 3 --foe-level 4 --ac 14", "attack bonus is higher"),
        ("--bonus 3 --ac 14 --foe-sm +1", "too big"),
        ("--bonus 3 --ac 14 --foe-plan quadruped", "not a humanoid"),
        ("--bonus 3 --descending-ac 5", "Takedown on 15 or more"),
        ("--bonus 3 --descending-ac 5 --ac-from 10", "Takedown on 16 or more"),
        ("--thac0 17 --descending-ac 6 --ac-from 10", "Takedown on 15 or more"),
        (
            "--thac0 16 --descending-ac -1",
            "THAC0 15 (an attack bonus of +4) or a foe in lighter armor (AC 0)",
        ),
        ("--thac0 16 --descending-ac 5 --foe-thac0 15", "THAC0 is lower"),
        ("--hit-dice 3+1 --descending-ac 5", "3+1 HD count as THAC0 16"),
        ("--hit-dice 1/2 --foe-hit-dice 2* --ac 12", "2 more allies or an attacker of 2 HD"),
        ("--bonus 0 --foe-bonus 2 --ac 12 --unarmed", "a weapon, together with 2 more allies or"),
        ("--bonus 3 --ac 14 --strength -3", "At most 3 damage"),
        ("--bonus 3 --ac 14 --allies 2", "downs the foe this round is 66%"),
        ("--bonus 3 --ac 14 --allies 99", "over 99%"),
        ("--bonus 3 --ac 14 --allies 4 --tackle reckless", "Worth it for damage"),
        ("--bonus 3 --ac 14 --allies 4 --ally-kind unarmed", "Not worth it"),
        ("--bonus 3 --ac 14 --roll 10", "a miss"),
        ("--bonus 3 --ac 14 --roll 13", "Rolled 13: 2 damage"),
        ("--bonus 3 --ac 14 --roll 16", "Deal 5 damage, or take the foe down and deal 1"),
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
        ("--bonus 0 --ac 10 --strength 14", "−3 to +5"),
        ("--bonus 0 --ac 10 --class thief", "--class needs --level"),
        ("--level 1 --ac 10 --class figther", "Did you mean fighter?"),
        ("--bonus 0 --ac 10 --roll 21", "1 to 20"),
        ("--bonus 0 --descending-ac 20", "−21 to +19"),
        ("--thac0 17 --ac 5", "Give --descending-ac"),
        ("--bonus 0 --ac 5 --ac-from 10", "Give --descending-ac"),
        ("--hit-dice 5-12 --ac 10", "such as 3, 3+1"),
    ],
)
def test_out_of_range(sizeup, arguments, remedy):
    status, out, err = sizeup("takedown", *arguments.split())
    assert status == 1 and not out and remedy in err
