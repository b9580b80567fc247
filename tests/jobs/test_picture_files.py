import pytest
from PIL import Image

from psirun_print import InputError, sheet


def pictures(count, output, **options):
    return sheet("chaser", copies=count, output=output, format="png", dpi=36, **options).files


def test_a_shorter_run_removes_its_own_stale_pictures_and_nothing_else(tmp_path):
    assert [path.name for path in pictures(4, tmp_path / "kit.png")] == [
        f"kit-0{n}.png" for n in (1, 2, 3, 4)
    ]
    pictures(2, tmp_path / "kit-2.png")
    (tmp_path / "kit-04.png").rename(tmp_path / "kit-2025.png")
    Image.new("L", (1, 1)).save(tmp_path / "kit-07.png")
    (tmp_path / "kit-08.png").write_text("notes")
    pictures(2, tmp_path / "kit.png")
    left = {path.stem for path in tmp_path.iterdir()}
    assert left == {"kit-01", "kit-02", "kit-2-01", "kit-2-02", "kit-2025", "kit-07", "kit-08"}


def test_a_picture_of_the_users_own_is_not_replaced(tmp_path):
    own = tmp_path / "map-01.png"
    Image.new("L", (1, 1)).save(own)
    before = own.read_bytes()
    assert pictures(1, tmp_path / "map.png") == (tmp_path / "map.png",)
    with pytest.raises(InputError, match="not one of ours"):
        pictures(2, tmp_path / "map.png")
    assert own.read_bytes() == before
    assert pictures(2, tmp_path / "map.png", force=True)[0].read_bytes() != before
