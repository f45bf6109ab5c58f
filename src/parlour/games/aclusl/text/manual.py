"""Help that speaks only of the settings in force."""

from parlour.engine.about import Section
from parlour.games.aclusl import about
from parlour.games.aclusl.rules.view import View


def help_for(view: View) -> tuple[Section, ...]:
    settings = view.settings
    skill = [about.SKILLS[settings.skill]]
    if settings.skill != "beginner" and not view.clocks:
        skill.append("Clocks are off at this table, so take as long as you like.")
    mode = about.ALL_CLUES if view.mode == "all-clues" else about.SOLUTION_ONLY
    order = (
        "The clues are shuffled, so the most telling one may come first."
        if settings.order == "random"
        else "The clues come in the pack's order, the most telling one last."
    )
    is_dollars = settings.scoring == "dollars"
    if view.shows_clues:
        scoring = about.SHOWN_DOLLARS if is_dollars else about.SHOWN_POINTS
        game = (Section("A puzzle", (about.SHOWN, about.LETTERS, order)), scoring)
        return (*game, Section("Skill", tuple(skill)), about.TABLE)
    return (
        about.PUZZLE,
        Section("Mode and order", (mode, order)),
        about.DOLLARS if is_dollars else about.POINTS,
        Section("Skill", tuple(skill)),
        about.TABLE,
    )
