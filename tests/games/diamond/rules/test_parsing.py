from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour import AmbiguousAction, InvalidAction, new_match
from parlour.engine.protocols import AskHint
from parlour.games.diamond.rules.actions import Accuse, Ask, SetMark, SetNote
from parlour.games.diamond.rules.parsing import VERBS, format_action

parse = new_match("diamond", "lines").parse


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("ask witch 14", Ask("witch", 14)),
        ("  ASK   Witch at 14:00 ", Ask("witch", 14)),
        ("ask 2pm w", Ask("witch", 14)),
        ("as the witch about 2 P.M.?", Ask("witch", 14)),
        ("ask witch 2:00 pm", Ask("witch", 14)),
        ("ask m midnight", Ask("mummy", 24)),
        ("ask mid mum", Ask("mummy", 24)),
        ("ask golem 12am", Ask("golem", 24)),
        ("ask golem 00:00", Ask("golem", 24)),
        ("accuse witch troll 17", Accuse(("witch", "troll"), 17)),
        ("accuse golem,troll and the witch at 5 pm", Accuse(("witch", "troll", "golem"), 17)),
        ("accuse 17 witch witch", Accuse(("witch",), 17)),
        ("hint", AskHint()),
        ("Odds", AskHint("odds")),
        ("mark troll 14 t", SetMark("troll", 14, "true")),
        ("mark 2 pm witch as LIE", SetMark("witch", 14, "lie")),
        ("mark witch 14 clear", SetMark("witch", 14, None)),
        ("note Witch: Lied at 2 PM, and again", SetNote("witch", "Lied at 2 PM, and again")),
        ("note witch", SetNote("witch", "")),
        ("note witch " + "é" * 200, SetNote("witch", "é" * 200)),
    ],
)
def test_lines_are_read_as_people_type_them(line, action):
    assert parse(line) == action == parse(format_action(action))


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("ask wicth 14", "Did you mean witch?"),
        ("ask dragon 14", "Choose from witch, troll, vampire, mummy or golem"),
        ("acuse witch 14", "Did you mean accuse?"),
        ("ask witch 99", 'no hour "99"'),
        ("ask witch 2", "Did you mean 14?"),
        ("ask witch 12pm", "from 13 to 24"),
        ("ask witch 2am", "from 13 to 24"),
        ("ask witch 14:30", "a whole hour"),
        ("ask witch -14", 'no hour "-14"'),
        ("ask witch midnite", "Did you mean midnight?"),
        ("ask witch", "one suspect and one hour"),
        ("ask witch troll 14", "one suspect and one hour"),
        ("accuse 17", "every thief and one hour"),
        ("accuse witch 17 18", "every thief and one hour"),
        ("mark witch 14", "true, lie, unsure or clear"),
        ("mark witch 14 maybe", 'no mark "maybe"'),
        ("hint please", "nothing after it"),
        ("note", "Name a suspect"),
        ("note witch " + "x" * 201, "200 characters"),
    ],
)
def test_a_bad_line_is_told_what_to_do(line, advice):
    with pytest.raises(InvalidAction) as refusal:
        parse(line)
    assert advice in refusal.value.message


def test_a_prefix_of_two_commands_is_ambiguous():
    with pytest.raises(AmbiguousAction, match="ask or accuse"):
        parse("a witch 14")


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.sampled_from(VERBS),
    st.lists(st.text(max_size=6) | st.sampled_from(["witch", "14", "²", "pm", "lie"]), max_size=4),
)
def test_any_line_is_refused_or_survives_being_written_out(verb, words):
    action = None
    with suppress(InvalidAction):
        action = parse(" ".join([verb, *words]))
    assert action is None or parse(format_action(action)) == action


@pytest.mark.parametrize("line", ["vampire 18", "v 6pm", "18:00 Vampire"])
def test_a_suspect_and_an_hour_by_themselves_are_a_question(line):
    assert parse(line) == parse("ask vampire 18")
