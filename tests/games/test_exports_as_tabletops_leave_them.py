"""A virtual tabletop keeps more than a character in its export, and has other editions."""

import pytest

from tests.games.saving import errors_of, merged, warnings_of, write

ASKED = {
    "psiprompt": "Utilisez-vous votre pouvoir ?",
    "harmprompt": "Un risque ?",
    "yesanswer": "Oui",
    "noanswer": "Non",
    "baseroll": "4",
    "rollquery": "?{@{psiprompt}}d6",
}


@pytest.mark.parametrize(("typed", "read"), [({"psi_power": "flies"}, {"power": "flies"}), ({}, {})])
def test_what_roll20s_sheet_stores_for_itself_is_passed_over(tmp_path, typed, read):
    attributes = [{"name": name, "current": text} for name, text in {**ASKED, "age": 27, **typed}.items()]
    path = write(tmp_path / "a.json", {"name": "Wren", "attribs": attributes})
    assert (merged(path), warnings_of(path)) == ({"runners": [{"name": "Wren", "age": "27", **read}]}, [])


@pytest.mark.parametrize("flags", [{}, {"exportSource": {"system": "cbrpnk"}}])
def test_an_actor_of_the_core_edition_is_told_for_what_it_is(tmp_path, flags):
    data = {"biography": "", "approaches": {"caution": {"value": 1}}, "skills": {"hacking": {"value": 2}}}
    path = write(tmp_path / "a.json", {"name": "Tern", "type": "character", "data": data, "flags": flags})
    ((_, message),) = errors_of(path)
    assert "older Core edition" in message and "Augmented" in message
