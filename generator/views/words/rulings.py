"""Our rulings, from data/rulings.yml."""

from generator.notation import length, listing, modifier
from generator.rules.catalog import Catalog
from generator.rules.contests import book
from generator.views.blocks import Points, Prose
from generator.views.data_files import data_file
from generator.views.tables.position import estimated_levels, saddle_height
from generator.views.words.figures import with_figures
from generator.views.words.steps import steps


def _blanks(catalog: Catalog) -> dict[str, object]:
    smoothed = catalog.rules("smoothed")
    low = (one for one in catalog.postures.values() if one.lower)
    return {
        "smoothed": smoothed.label,
        "neck_gap": smoothed.bands[4].up_to,
        "neck": modifier(smoothed.bands[4].taller_hits.neck),
        "our_levels": estimated_levels(catalog),
        "postures": listing(f"{one.name} {one.lower}" for one in low),
        "saddle": length(saddle_height(catalog, catalog.example("horse"))),
        "worth_trying": book.WORTH_TRYING,
        "helper_st": book.HELPER_ST,
    }


def _marked_steps(catalog: Catalog, topics: list[str]) -> list[Prose]:
    """The steps that are marked as ours, as the house rule words them."""
    every = (one for topic in topics for one in steps(catalog.rules("generic"), topic).items)
    return [Prose(one.text.replace("*", ""), one.lead) for one in every if "*" in one.text]


def by_subject(catalog: Catalog) -> dict[str, Points]:
    blanks, subjects = _blanks(catalog), {}
    for subject, rulings in data_file("rulings.yml").items():
        others = (
            Prose(with_figures(text, **blanks), with_figures(f"{lead}.", **blanks))
            for lead, text in rulings.items()
            if lead != "steps"
        )
        subjects[subject] = Points((*_marked_steps(catalog, rulings.get("steps", [])), *others))
    return subjects
