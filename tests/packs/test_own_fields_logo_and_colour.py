"""What pack.yaml may add with no template: its mistakes are errors at their line."""

import pytest
from PIL import Image

from psirun_print import InputError
from psirun_print.packs.loading.loader import load_pack
from psirun_print.packs.loading.translations import untranslated

FIELDS = """\
extends: psirun
fields:
  runner:
    Lucky charm:
    keepsake: The {{ terms.runner }}'s keepsake
    past: {label: Past, lines: 3}
    wanted: {label: Wanted, kind: Tick}
    charge: {label: Charge, kind: track, size: 4}
    origin: {label: Origin, kind: choice, options: [Lab, Côte d'Azur]}
"""


def pack_of(folder, manifest, language=None):
    (folder / "pack.yaml").write_text(manifest, encoding="utf-8")
    return load_pack(folder, language)


def refusal(folder, manifest, language=None):
    with pytest.raises(InputError) as caught:
        pack_of(folder, manifest, language)
    return str(caught.value).replace(str(folder), "").replace("\\", "/")


def test_fields_of_each_kind_are_declared_in_long_or_short_form(tmp_path):
    fields = pack_of(tmp_path, FIELDS).own_fields
    assert {key: (field.label, field.kind) for key, field in fields.items()} == {
        "lucky_charm": ("Lucky charm", "text"),
        "keepsake": ("The Runner’s keepsake", "text"),
        "past": ("Past", "text"),
        "wanted": ("Wanted", "tick"),
        "charge": ("Charge", "track"),
        "origin": ("Origin", "choice"),
    }
    assert (fields["past"].lines, fields["charge"].size) == (3, 4)
    assert fields["origin"].options == {"lab": "Lab", "cote_d_azur": "Côte d’Azur"}
    assert (fields["keepsake"].label.place.line, fields["origin"].options["lab"].place.line) == (5, 9)


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("a: {label: A, kind: trak}", "did you mean 'track'"),
        ("a: {label: A, kind: track}", "size: 4"),
        ("a: {label: A, size: 4}", "kind: track"),
        ("a: {label: A, kind: track, size: 400}", "at most 20"),
        ("a: {label: A, kind: choice, option: [B, C]}", "options"),
        ("a: {label: A, kind: clock}", "size: 6"),
        ("a: {label: A, kind: clock, size: 13}", "make it a track"),
        ("a: {label: A, rows: 3}", "kind: list"),
        ("a: {label: A, kind: list, columns: {b: {label: B, kind: list}}}", "use one of: "),
        ("a: {label: A, kind: list, columns: [Id, Name]}", "another key"),
        ("a: {label: A, kind: choice, options: [A+, A-]}", "give each a key"),
        ("a: {kind: tick}", "'label' is missing"),
        ("a: {lable: A}", "did you mean 'label'"),
        ("a: '{{ terms.runer }}'", "did you mean 'runner'"),
        ("charge_2: Second", "also a box of 'charge'"),
        ("lucky-charm: Again", "cannot be told from"),
    ],
)
def test_a_faulty_field_is_an_error_at_its_line(tmp_path, line, says):
    message = refusal(tmp_path, f"{FIELDS}    {line}\n")
    assert message.startswith("/pack.yaml:10: ") and says in message


@pytest.mark.parametrize(
    "field",
    ["kind: choice", "kind: choice, options: [One]", "kind: list, columns: {b: {label: B, kind: choice}}"],
)
def test_a_choice_with_nothing_to_choose_is_left_out_with_a_warning(tmp_path, field):
    pack = pack_of(tmp_path, f"{FIELDS}    a: {{label: A, {field}}}\n")
    assert [(it.place.line, "two options" in it.fault) for it in pack.warnings] == [(10, True)]
    assert "a" not in pack.own_fields or not pack.own_fields["a"].columns


def test_a_field_cannot_take_a_name_of_the_games(tmp_path):
    pack = pack_of(tmp_path, f"{FIELDS}    Psi-Power: Gift\n")
    pack.check_own_fields(["name", "power"])
    with pytest.raises(InputError, match=r"pack.yaml:10: the game has a 'psi_power'"):
        pack.check_own_fields(["name", "psipower"])


def test_a_translation_gives_labels_and_options_and_nothing_else(tmp_path):
    (french := tmp_path / "fr").mkdir()
    words = "fields:\n  runner:\n    Lucky charm: Gri-gri\n    origin: {options: [Labo, Midi]}\n"
    (french / "pack.yaml").write_text(words)
    pack = pack_of(tmp_path, FIELDS, "fr")
    assert pack.own_fields["lucky_charm"].label == "Gri-gri"
    assert pack.own_fields["origin"].options == {"lab": "Labo", "cote_d_azur": "Midi"}
    missing = dict(untranslated(pack))
    assert "pack.fields.runner.past.label" in missing
    assert not any("lucky" in key or "kind" in key for key in missing)
    (french / "pack.yaml").write_text(f"{words}    charge: {{size: 5}}\n")
    assert refusal(tmp_path, FIELDS, "fr").startswith("/fr/pack.yaml:5: 'size' is not wording")


@pytest.mark.parametrize("typed", ['"#8B0000"', "8b0000", "Dark Red", "rgb(139, 0, 0)"])
def test_a_colour_may_be_typed_in_several_ways(tmp_path, typed):
    assert pack_of(tmp_path, f"extends: psirun\ncolour: {typed}").manifest.colour == "#8b0000"


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("colour: #8b0000", "in quotes"),
        ("colour: 'red; } body { display: none'", "is not a colour"),
        ("color: red", "did you mean 'colour'"),
        ("logo: lgo.png", "did you mean 'logo.png'"),
        ("logo: ../outside.png", "has no picture"),
        ("logo: logo.gif", "PNG, JPEG, WebP or SVG"),
        ("logo: broken.png", "damaged"),
        ("fields: {chaser: {a: A}}", "under 'character:'"),
    ],
)
def test_a_faulty_colour_or_logo_is_an_error_at_its_line(tmp_path, line, says):
    (tmp_path / "templates").mkdir()
    for name in ("templates/logo.png", "outside.png"):
        Image.new("L", (8, 8)).save(tmp_path / name)
    (tmp_path / "templates/broken.png").write_text("no picture")
    assert pack_of(tmp_path, "extends: psirun\nlogo: Logo.PNG").logo == tmp_path / "templates/logo.png"
    message = refusal(tmp_path, f"extends: psirun\n{line}")
    assert message.startswith("/pack.yaml:2: ") and says in message


@pytest.mark.parametrize("side", [9_000, 13_000, 20_000])
def test_a_picture_of_too_many_pixels_is_refused_as_the_pack_loads(tmp_path, side):
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates/map.pbm").write_bytes(b"P4 %d %d\n" % (side, side))
    message = refusal(tmp_path, "extends: psirun")
    assert message.startswith("/templates/map.pbm: ") and "64 megapixels" in message
