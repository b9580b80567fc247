import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from psirun_print.jobs.convert import convert
from psirun_print.jobs.fill import fill
from psirun_print.problems import InputError
from tests.games.cbrpnk.crew import FIXTURES, FROZEN, runners
from tests.games.saving import errors_of, warnings_of, write
from tests.support import page_texts

ACTOR = (FIXTURES / "actor.json").read_text(encoding="utf-8")
VESPER = {
    "handle": "Vesper",
    "angle": "Buy back my name",
    "angle_details": "R&D took it in 2071.\n• Find the clerk",
    "cred": 3,
    "approaches": {
        "aggressive": {"dice": 2, "glitched": True},
        "smart": {"dice": 1},
        "stealthy": {"dice": 1},
    },
    "skills": {
        "close_combat": {"dice": 2, "expertises": ["Wire"]},
        "ranged_combat": {"dice": 1},
        "rigging": {"dice": 2, "expertises": ["Electronics", "Heavy M."]},
    },
    "augmentations": [{"name": "Tern wrist spool", "feature": "Forty metres of monowire.", "glitched": True}],
    "load": "heavy",
    "gear": [{"item": "Armor"}, {"item": "+Heavy armor"}, {"item": "Grenades", "used": 1}],
    "extra_load": 2,
    "stress": 7,
    "overloaded": True,
    "spent": ["special_resistance"],
    "harm": [{"note": "Split knuckles", "level": 1}, {"level": 1}, {"note": "Torn shoulder", "level": 2}],
    "notes": "Close Combat: Glitched (1)",
}


def as_first_written(actor):
    return actor


def with_spelling_mended(actor):
    text = json.dumps(actor).replace("GLICHED", "GLITCHED").replace("gliched", "glitched")
    return json.loads(text.replace("Equpment", "Equipment").replace("ELETRONICS", "ELECTRONICS"))


def with_armor_apart(actor):
    system = actor["system"]
    system["armors"] = {"armor": False, "heavy": False, "SR": system["angle"].pop("SR")}
    slots = system["GEAR"]["Equpment"]
    system["GEAR"]["Equpment"] = {"eq12": slots["eq12"], "eq12a": slots["eq12"].pop("eq12a"), **slots}
    return actor


def with_items(actor):
    system = actor["system"]
    first = system.pop("AUGMENTATIONS")["first"]
    about = {"desc": first["desc"], "isOpen": True, "isGLICHED": True, "isActive": False}
    slots = with_armor_apart(actor)["system"]["GEAR"].pop("Equpment").values()
    actor["items"] = [{"name": first["name"], "type": "augmentation", "system": about}]
    actor["items"] += [{"name": slot.pop("name"), "type": "gear", "system": slot} for slot in slots]
    system["GEAR"]["LOAD"] = {"value": 6, "selected": 2, "max": 7, "desc": ""}
    system["HARM"]["light"] = {"first": {"name": "Split knuckles", "heal": False}, "value": 2, "max": 2}
    system["HARM"]["medium"] = {"first": "Torn shoulder", "second": "", "value": 1, "max": 2}
    return actor


def translated(actor):
    return json.loads(json.dumps(actor).replace('"ARMOR"', '"PANCERZ"').replace('"GRENADES"', '"GRANATY"'))


def with_decimal_points(actor):
    return json.loads(json.dumps(with_items(actor)), parse_int=float)


def changed(folder, change):
    actor = json.loads(ACTOR)
    return write(folder / "actor.json", change(actor) or actor)


@pytest.mark.parametrize(
    "fork",
    [as_first_written, with_spelling_mended, with_armor_apart, with_items, translated, with_decimal_points],
)
def test_every_fork_gives_the_same_runner_and_prints_whole(tmp_path, fork):
    path = changed(tmp_path, fork)
    assert runners(path) == [VESPER]
    printed = fill(path, output=tmp_path)
    assert (printed.pages, printed.warnings) == (2, ())
    front = page_texts(printed.files[0])[0]
    for text in (
        "Vesper",
        "Buy back my name",
        "Find the clerk",
        "Wire (Close Combat)",
        "monowire",
        "(no details)",
    ):
        assert text in front


def test_what_has_no_box_is_kept_as_an_asset_or_a_note(tmp_path):
    def add(actor):
        actor["items"] = [
            {"name": "Stims", "type": "item", "system": {"desc": "<p>Blue.</p>", "stack": 1, "maxStack": 3}},
            {"name": "Jetpack", "type": "gear", "system": {"isUse": True, "value": 2}},
            {"name": "SMALL DRONE", "type": "gear", "system": {"isUse": True, "desc": "SWIFT"}},
            {"name": "MEDKIT", "type": "gear", "system": {"isUse": True, "desc": "Out of date"}},
        ]

    (runner,) = runners(changed(tmp_path, add))
    assert runner["assets"] == [{"name": "Stims (1/3): Blue."}, {"name": "Jetpack [2 Load]"}]
    assert {"item": "Small drone", "options": ["swift"]} in runner["gear"]
    assert runner["notes"].endswith("Medkit: Out of date")


def test_any_other_value_is_named_in_a_warning(tmp_path):
    def add(actor):
        actor["system"]["biography"] = "Born offshore"
        actor["system"]["skills"]["COOKING"] = {"dice": 2}

    said = [warning.split(": ", 1)[1] for warning in warnings_of(changed(tmp_path, add))]
    assert said == [
        "'2' in Foundry's 'skills.COOKING.dice' is not carried over; add it by hand",
        "'Born offshore' in Foundry's 'biography' is not carried over; add it by hand",
    ]


def test_a_value_off_its_track_is_an_error_at_its_line_in_the_export(tmp_path):
    text = ACTOR.replace('"stress": {"value": 7', '"stress": {"value": 8')
    ((line, message),) = errors_of(write(tmp_path / "actor.json", text))
    assert '"stress"' in text.split("\n")[line - 1]
    assert message.startswith("Stress is 8")


def test_a_hunter_is_not_a_runner(tmp_path):
    hunter = {"name": "Claims", "type": "hunter", "system": {"activation": {"value": 0}, "RANK1": {"max": 4}}}
    assert "not a Runner" in errors_of(write(tmp_path / "hunter.json", hunter))[0][1]


def test_an_export_updates_a_save_and_keeps_what_foundry_lacks():
    vesper, _ = runners(FROZEN, FIXTURES / "actor.json")
    assert (vesper["look"], vesper["gear"][-1], vesper["cred"]) == (
        "Grey silk, no shadow",
        VESPER["gear"][-1],
        3,
    )
    assert not {"debt", "hunted", "shrugged_off"} & vesper.keys()
    assert not [
        change for change in convert(FROZEN, FIXTURES / "actor.json").changes if "added '0'" in change
    ]


def paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths(value[key], (*path, key))


ODD = [None, True, -1, 10**30, 1.5, "", "²", "<![x <p", "a\u0000b", [], [1], {}, {"value": {"name": []}}]


@settings(max_examples=60)
@given(st.sampled_from([as_first_written, with_items]), st.data())
def test_a_damaged_export_is_read_or_refused_in_words(tmp_path_factory, fork, data):
    actor = holder = fork(json.loads(ACTOR))
    *path, last = data.draw(st.sampled_from(list(paths(actor))[1:]))
    for key in path:
        holder = holder[key]
    holder[last] = data.draw(st.sampled_from(ODD))
    try:
        assert len(runners(write(tmp_path_factory.mktemp("odd") / "actor.json", actor))) == 1
    except InputError as error:
        assert all(problem.place and problem.place.line for problem in error.problems)
