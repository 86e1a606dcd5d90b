"""A game master with nothing but a printed page, who does what its steps say and no more.

Every figure is read from the page's text, and each step is taken only if its words are there.
Nothing here comes from the generator.
"""

import re
from fractions import Fraction
from typing import NamedTuple

FIGURE = r"(?:[+−]?\d+|out)"
GAP = r"(?:up to \d+ ft|over \d+ ft|\d+(?:–\d+|\+)?)"
SIDE = " Head Neck Body Legs Target defends"
ZONES = ("head", "neck", "body", "legs")
MOUNTS = {"horse": 0, "elephant": 2}
"""Their standing heights, in SM."""
SHARE = r"(half|\d/\d)"


class Fighter(NamedTuple):
    """What the game master knows of a fighter before looking at the page."""

    sm: int
    build: str = "upright"
    posture: str = "standing"
    mount: str = ""


def number(word):
    return None if word in ("out", "–") else int(word.replace("−", "-"))


def fraction(word):
    return Fraction(word.replace("half", "1/2").replace("−", "-"))


def in_feet(amount, unit="ft"):
    return Fraction(amount) / (12 if unit == "in" else 1)


def between(text, start, end):
    return text.split(start, 1)[1].split(end, 1)[0]


def rows_in(table, across):
    pattern = rf" ({GAP})((?: {FIGURE}){{{across}}})(?= |$)"
    return [(gap, list(map(number, row.split()))) for gap, row in re.findall(pattern, table)]


def gap_rows(text):
    """The rows by SM and those in feet: each one's largest gap, and its figures for both sides."""
    if SIDE * 2 in text:
        rows = rows_in(between(text, SIDE * 2, "No gap"), 10)
    else:
        caption = r"(?:head is {0}|height: the {0} fighter attacks) (?:SM gap|Gap)" + SIDE
        run = rf"((?: {GAP}(?: {FIGURE}){{5}})+)"
        higher, lower = (
            rows_in(" ".join(re.findall(caption.format(side) + run, text)), 5)
            for side in ("higher", "lower")
        )
        rows = [(gap, one + other) for (gap, one), (_, other) in zip(higher, lower, strict=True)]
    by_sm, by_feet = [], []
    for gap, figures in rows:
        last = gap.startswith("over") or gap.endswith("+")
        up_to = float("inf") if last else int(re.findall(r"\d+", gap)[-1])
        (by_feet if "ft" in gap else by_sm).append((up_to, figures))
    return by_sm, by_feet


def levels(text):
    table = between(text, "mounts (B402–403)", "Elephant*") + "Elephant*"
    return {
        name.strip("* ").lower(): in_feet(height)
        for height, names in re.findall(r"([\d.]+) ft (\D+)", table)
        for name in names.split(", ")
    }


def sizes(text):
    """Each SM's height, and its extra reach, which the booklet has in a table of its own."""
    table = re.search(r"(?:\(true SM\) Reach|Up to For example)(.+?)(?:Six SM|\+8 )", text)[1]
    row = rf"({FIGURE}) ([\d.]+) (in|ft) (?:[A-Za-z ,]|\([+−]?\d\))+(\+\d+(?= \+| $))?"
    rows = re.findall(row, table)
    heights = {number(sm): in_feet(amount, unit) for sm, amount, unit, _ in rows}
    extra = {number(sm): int(yards) for sm, _, _, yards in rows if yards}
    if apart := re.search(r"\(B402\) SM \+1 (.+?) Yards C→1 ((?:\+\d+ )+)", text):
        extra = dict(zip(*(map(int, part.split()) for part in apart.groups()), strict=True))
    return heights, extra


def locations(text):
    """Each one's zone and penalty. The zone heads its rows, or in the booklet ends each."""
    row = rf" (?:([A-Z]\w+) )?([A-Z]\w+) (?:–|\d[\d–]*(?:, [\d–]+)?) ({FIGURE}) (\S+)"
    table = re.search(rf"3d6 (?:Strike Grapple|Penalty Zone)((?:{row})+)", text)[1]
    found, zone = {}, None
    for heads, name, penalty, last in re.findall(row, table):
        zone = last if last in ZONES else heads.lower() or zone
        found[name.lower()] = (zone, number(penalty))
    return found


def unhindered(height):
    return max(height or 0, 0)


class Page:
    def __init__(self, text):
        self.text, self.found = text, {}
        self.by_sm, self.by_feet = gap_rows(text)
        self.heights, self.extra_reach = sizes(text)
        self.postures = {}
        for name, *figures in re.findall(rf"([A-Z]\w+ing) ({FIGURE}) ({FIGURE}) (\d)\b", text):
            self.postures.setdefault(name.lower(), tuple(map(number, figures)))
        self.locations = locations(text)

    def says(self, words):
        """The figures in these words, after a True, or nothing if the page lacks the words."""
        if words not in self.found:
            match = re.search(words, self.text)
            self.found[words] = (True, *map(fraction, match.groups())) if match else ()
        return self.found[words]

    def figure(self, words, otherwise=0):
        return self.says(words)[1] if self.says(words) else otherwise

    def height(self, sm):
        """Past the table, "six SM up is about ten times as tall"."""
        return self.heights[sm] if sm in self.heights else self.height(sm + 6) / 10

    def standing(self, fighter):
        """Its standing height, as an SM."""
        if self.says("Find both heads. Count each fighter as 6 ft tall"):
            return 0
        drops = {
            "upright": 0,
            "horizontal": self.figure(r"but (\d) SM lower if horizontal"),
            "legless": self.figure(r"and (\d) if legless too"),
        }
        return fighter.sm - int(drops[fighter.build])

    def posture(self, fighter):
        """To hit, to defend, and how many SM lower it stands."""
        seated = fighter.mount and self.says("and takes no posture")
        return self.postures.get("standing" if seated else fighter.posture, (0, 0, 0))

    def saddle(self, fighter):
        share = self.figure(rf"rider is up by {SHARE} the mount’s standing height")
        return self.height(MOUNTS[fighter.mount]) * share if fighter.mount else 0

    def rounded_down(self, head):
        return max(sm for sm in range(-14, max(self.heights) + 1) if self.height(sm) <= head)

    def rounded(self, head):
        if not self.says(r"Take each head to the nearest SM \(a tie goes up\), and subtract"):
            return self.rounded_down(head)
        sms = range(-14, max(self.heights) + 1)
        return min(sms, key=lambda sm: (abs(self.height(sm) - head), -sm))

    def row(self, mine, theirs, equals, closed=0):
        """Each zone's height modifier, the defense, and whether my head counts as higher."""
        low, high = sorted((mine, theirs))
        table_height = self.figure(r"rows in feet instead.{12,40}as if both were (\d) ft")
        if self.says("It is the feet between the two heads"):
            rows, gap = self.by_feet, high - low - closed * bool(self.says("Take that off the gap"))
        elif equals and table_height:
            closed *= bool(self.says("take it off the gap before scaling"))
            rows, gap = self.by_feet, (high - low - closed) * table_height / equals
        else:
            closed *= bool(
                self.says("lower head’s SM, round down to an SM, and stop at the higher")
            )
            lifted = self.rounded_down(self.height(self.rounded(low)) + closed)
            rows, gap = self.by_sm, self.rounded(high) - lifted
        figures = [0] * 10
        if gap > 0 and self.says("row gives the zone’s height modifier, and the target’s defense"):
            figures = next((figures for up_to, figures in rows if gap <= up_to), figures)
        *heights, defense = figures[:5] if mine > theirs else figures[5:]
        return dict(zip(ZONES, heights, strict=True)), defense, gap > 0 and mine > theirs

    def size(self, attacker, target, grapple):
        larger = attacker.sm - target.sm
        if grapple and larger > 0 and (bonus := self.figure(r"grappler has \+(\d) per SM")):
            bonus *= larger
            if self.says(r"\(B402\), on top of size"):
                return bonus + self.size(attacker, target, False)
            return min(bonus, self.figure(r"\(B402\), at most \+(\d), in place of size", bonus))
        if self.says(r"Add size\. Size is the target’s SM less the attacker’s"):
            return min(-larger, self.figure(r"Add size\.[^.]+ at most \+(\d)", -larger))
        return target.sm * bool(self.says(r"Add size\. Size is the target’s own SM"))

    def picks_its_level(self, postures, heads):
        if "swimming" in postures:
            return self.says("Height changes nothing if either swims, unless you set a level")
        flying = [one == "flying" for one in postures]
        lower = (flying[0] and heads[0] < heads[1]) or (flying[1] and heads[1] < heads[0])
        return (all(flying) or lower) and self.says("both fly.{8} or if the flyer’s head would be")

    def heights_for(self, attacker, target, up, reach, kick):
        """The steps for levels: each zone's modifier, the defense, and a legless body's torso."""
        both = attacker, target
        apart = up + self.saddle(attacker) - self.saddle(target)
        apart *= bool(self.says("Add any stair or saddle.{0,31}, counting from the lower fighter"))
        my_feet, its_feet = max(apart, 0), max(-apart, 0)
        my_height, its_height = (self.height(self.standing(one)) for one in both)
        lowers = bool(self.says("present height is its standing height less the posture’s"))
        my_now, its_now = (
            self.height(self.standing(one) - self.posture(one)[2] * lowers) for one in both
        )
        mine, theirs = my_feet + my_height, its_feet + its_height
        postures = ["standing" if one.mount else one.posture for one in both]
        if not up and self.picks_its_level(postures, (mine, theirs)):
            return dict.fromkeys([*ZONES, "floor"], 0), 0
        if self.says("Only the higher head comes down to that, and never below the other"):
            if mine > theirs:
                mine = max(my_feet + my_now, theirs)
            else:
                theirs = max(its_feet + its_now, mine)

        equals = my_height == its_height and my_height
        heights, defense, is_higher = self.row(mine, theirs, equals)
        rests = heights["body"] is None and self.says("what it rests on .a snake’s torso. takes 0")
        closed = (reach - 1) * self.figure(r"Each yard past the first closes (\d) ft")
        if self.says("Use the new row where it eases a penalty or an “out”, to 0 at best"):
            for zone, eased in self.row(mine, theirs, equals, closed)[0].items():
                if eased is not None and (heights[zone] is None or heights[zone] < min(eased, 0)):
                    heights[zone] = min(eased, 0)
        if kick and is_higher and self.says("If your head counts as higher, height is 0 to hit"):
            heights = dict.fromkeys(ZONES, 0)
        if self.says(f"A {postures[1]} target. Height is 0 to hit any zone that is not too low"):
            heights = dict.fromkeys(ZONES, 0)

        legs = its_now * self.figure(rf"legs end at {SHARE} its present height", 1)
        body = its_now * self.figure(rf"its body and neck at {SHARE}", 1)
        if my_feet > legs and self.says("with no height penalty; if above those, its head is"):
            for zone in ("neck", "body") if my_feet <= body else ("head",):
                heights[zone] = unhindered(heights[zone])
        heights["floor"] = unhindered(heights["body"]) if rests else heights["body"]
        if stoop := self.figure(rf"up by over {SHARE} your standing height, each zone that ends"):
            feet = my_feet - (reach - 1) * self.figure(r"Count your feet (\d) ft lower")
            for zone, end in zip(heights, (its_now, body, body, legs, body), strict=True):
                if feet > my_height * stoop and end < feet:
                    heights[zone] = None
        lift = self.figure(
            r"All is out if the target’s feet are above your present height, plus (\d)"
        )
        if lift and its_feet > my_now + (reach - 1) * lift:
            heights = dict.fromkeys(heights)
        return heights, defense

    def work(self, attacker, target, up=0, reach=1, kind="strike", bitten=False):
        """The figure to hit each location, and the target's modifier to defend."""
        grapple = kind == "grapple"
        if grapple and self.says("A grapple’s reach is 1, or the extra yards for your size"):
            reach = max(self.extra_reach.get(attacker.sm, 0), 1)
        heights, defense = self.heights_for(attacker, target, up, reach, kind == "kick")
        if bitten and self.says(
            "A head that bites you.{20,30} is never out and has no height penalty"
        ):
            heights |= {zone: unhindered(heights[zone]) for zone in ("head", "neck")}
        rest = self.size(attacker, target, grapple)
        if self.says("Add your own penalty to hit, and the target’s to its defense"):
            rest += self.posture(attacker)[0]
            defense += self.posture(target)[1]
        nets = {}
        for name, (zone, penalty) in self.locations.items():
            height = heights["floor" if (target.build, name) == ("legless", "torso") else zone]
            penalty *= bool(self.says("Start with its penalty, and note its zone"))
            if grapple and self.says("Halve the location’s penalty, rounding to the worse"):
                penalty //= 2
            nets[name] = None if height is None else penalty + height + rest
        return nets, defense

    def shot(self, target, yards, in_the_way):
        """The figure to shoot each location."""
        rest = target.sm * bool(self.says("location’s penalty and the target’s own SM"))
        if yards > self.figure(
            r"Past (\d) yards, subtract the SM of that length, rounded up", yards
        ):
            rest -= min(sm for sm, feet in self.heights.items() if feet >= 3 * yards)
        rest += in_the_way * self.figure(r"Each figure is (−\d)")
        low = self.figure(r"crouches or is lower is at (−\d) on the torso, groin and legs")
        low *= self.posture(target)[2] > 0
        return {
            name: penalty + rest + low * (name in ("torso", "groin", "leg"))
            for name, (_, penalty) in self.locations.items()
        }
