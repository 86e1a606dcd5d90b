"""The links of the questions and the worked moves open in the fight finder without trouble."""

from generator.readers.project.questions import built_in_questions
from generator.views.pages.contests import example_address
from generator.views.words.moves.records import records
from tests.conformance.test_links import opened  # noqa: F401


def test_each_opens_whole(opened):  # noqa: F811
    links = [one.fight.address for one in built_in_questions() if one.fight]
    links += [example_address(one) for one in records().values() if "fight" in one]
    links.append("?a=dragon&d=human&attack=Breath&shoot=20")
    troubles = {link: one["troubles"] for link, one in zip(links, opened(*links), strict=True)}
    assert troubles == {link: [] for link in links}
