import shutil

from psirun_print import check, kit
from tests.support import ROOT, page_texts, write_pack

FIXTURES = ROOT / "tests/fixtures"


def test_a_released_pack_that_extends_no_other_still_fits_the_stock_templates():
    assert check(game=FIXTURES / "standalone-format-1").findings == ()


def test_a_hacks_copy_of_the_released_packing_list_gets_its_figures(tmp_path):
    hack = write_pack(tmp_path / "hack")
    shutil.copytree(FIXTURES / "released-packing", hack / "templates/shared")
    text = page_texts(kit(game=hack, tables=2, output=tmp_path).files[0])[0]
    assert "PAGES FOR EACH TABLE" in text
    assert "2 5 13 27" in text
