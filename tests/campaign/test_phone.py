"""The web page, in Chromium at the width of a phone."""

import json

import pytest
from playwright.sync_api import sync_playwright

from psirun_print import convert, fill, sheet
from psirun_print.assets import CONTENT
from tests.games.saving import errors_of, merged, type_into, warnings_of, write
from tests.support import tool, write_pack

pytestmark = pytest.mark.usefixtures("unchecked")

WIDTH_PX = 390
NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('off') }})"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=tool("chromium", "chromium-headless-shell"))


@pytest.fixture
def phone(browser):
    contexts = []

    def open_page(path, before="", **options):
        contexts.append(browser.new_context(viewport={"width": WIDTH_PX, "height": 800}, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        if before:
            page.add_init_script(before)
        page.goto(path.resolve().as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()


def web(source, **options):
    return fill(source, format="html", **options).files[0]


def download(page, folder):
    with page.expect_download() as started:
        page.click("#save")
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path


def test_typing_outlasts_a_reload_and_merges_as_the_same_typing_in_a_pdf_does(phone, save, game, tmp_path):
    source, answer = save(game), 'Zoë’s <b>van</b>\nand a "map"'
    page = phone(web(source, next_session=True))
    page.fill("#sheet3-answer_3", answer)
    page.uncheck("#sheet3-status_captured")
    page.reload()
    assert page.input_value("#sheet3-answer_3") == answer and not page.is_checked("#sheet3-status_captured")
    sent = download(page, tmp_path)
    assert sent.name == "kit.json" and sent.stat().st_size < 4000

    (pdf,) = fill(source, only="Kit", fillable=True, next_session=True).files
    type_into(pdf, tmp_path / "kit.pdf", answer_3=answer, status_captured=False)
    game["runners"][2]["power"] = "the GM changed this meanwhile"
    both = merged(save(game), sent)
    assert both == merged(source, tmp_path / "kit.pdf")
    kit = both["runners"][2]
    assert (kit["questions"][2]["answer"], kit["power"]) == (answer, "the GM changed this meanwhile")
    assert kit.get("status") != "captured" and len(kit["harm"]) == 1


def test_a_choice_takes_one_tick(phone, tmp_path):
    fields = "fields: {runner: {origin: {label: Origin, kind: choice, options: [Lab, Street]}}}"
    write_pack(tmp_path / "hack", fields)
    source = write(tmp_path / "a.yaml", "pack: hack\nrunners: [{name: Kit, origin: Lab}]")
    (page := phone(web(source))).check("#sheet1-own_origin_street")
    page.reload()
    assert page.is_checked("#sheet1-own_origin_street") and not page.is_checked("#sheet1-own_origin_lab")


def test_it_fits_and_links_the_runners_the_risks_and_the_trail(phone, save, game):
    game["runners"][0]["questions"][0]["answer"] = game["trail"][0]["name"] = "m" * 120
    path = web(save(game))
    page = phone(path)
    assert page.evaluate("document.documentElement.scrollWidth") == WIDTH_PX
    links = page.locator("nav a").all_inner_texts()
    assert links == ["Juniper", "Mr Tuesday", "Kit", "Dev", "Chaser Sheet", "Recap", "Risks", "The Trail"]
    page.get_by_role("link", name="Risks").click()
    assert "You succeed." in page.inner_text(":target")
    assert (
        0
        <= page.locator(":target").bounding_box()["y"]
        < 100
        < page.locator("#save").bounding_box()["y"]
        < 760
    )
    page.get_by_role("link", name="The Trail").click()
    assert page.locator(":target .stop").nth(3).inner_text().split() == [
        "4",
        "Pump",
        "house",
        "Kit",
        "CHASERS",
    ]
    assert "lead boat" not in path.read_text(encoding="utf-8")
    assert "lead boat" in web(save(game), gm=True).read_text(encoding="utf-8")


def test_a_newer_sheet_shows_the_gms_words_and_keeps_typing_that_never_arrived(phone, save, game):
    page = phone(web(save(game), only="Kit"))
    page.fill("#sheet1-answer_3", "Never sent")
    page.fill("#sheet1-answer_4", "Buttons")
    game["runners"][2]["questions"][3]["answer"] = "Buttons"
    web(save(game), only="Kit")
    page.reload()
    assert page.input_value("#sheet1-answer_3") == ""
    assert page.locator(".earlier dd").all_inner_texts() == ["Never sent"]
    page.click(".earlier button")
    page.reload()
    assert page.locator(".earlier").count() == 0


def test_a_browser_that_cannot_store_says_so_and_still_saves(phone, save, game, tmp_path):
    path = web(save(game), only="Dev")
    page = phone(path, NO_STORAGE)
    assert "cannot keep what you type" in page.inner_text("#status")
    page.fill("#sheet1-name", "Anselm")
    assert merged(save(game), download(page, tmp_path))["runners"][3]["name"] == "Anselm"


def test_a_crews_sheet_and_a_blank_one_come_back_too(phone, save, tmp_path):
    crew = CONTENT / "cbrpnk/saves/example.yaml"
    page = phone(web(crew))
    assert page.evaluate("document.documentElement.scrollWidth") == WIDTH_PX
    page.fill("#sheet2-notes", "Owes me a drone")
    assert "Owes me a drone" in convert(crew, download(page, tmp_path)).text
    page = phone(sheet("runner", format="html").files[0])
    page.fill("#sheet1-name", "Wren")
    assert merged(download(page, tmp_path))["runners"] == [{"name": "Wren"}]


@pytest.mark.parametrize("template", ["psirun/chaser.html", "shared/document.html"])
def test_a_packs_script_does_not_run_and_nothing_is_loaded(phone, save, game, tmp_path, template):
    beside = {
        "own.js": "window.ran = 1",
        "own.css": "body { color: red }",
        "away.html": "away",
        "own.svg": "<svg/>",
    }
    for name, text in beside.items():
        (tmp_path / name).write_text(text)
    planted = """
        <script>if (0 < 1) window.ran = 1</script><scr<script></script>ipt src="own.js"></script>
        <img src="own.svg" onerror="window.ran = 1"><svg onload="window.ran = 1"></svg>
        <link rel="stylesheet" href="own.css"><style>@import "own.css";</style>
        <iframe src="away.html"></iframe><META http-equiv="refresh" content="0; url=away.html">"""
    hack = write_pack(tmp_path / "hack")
    (own := hack / "templates" / template).parent.mkdir(parents=True)
    own.write_text(f'{planted}{{% include "stock/{template}" %}}')
    path = fill(save(game), game=hack, output=tmp_path / "game.html").files[0]
    page, loaded = phone(path), []
    page.on("requestfinished", lambda request: loaded.append(request.url))
    page.reload()
    page.wait_for_selector("#save")
    assert [url for url in loaded if not url.startswith("data:")] == [path.as_uri()] == [page.url]
    assert page.evaluate("window.ran") is None
    assert page.locator("meta[http-equiv=refresh i], link, iframe").count() == 0


def test_where_no_script_runs_nothing_can_be_typed_and_an_iphone_is_told_what_to_ask_for(phone, save, game):
    for lang, cure in (("en", "fillable PDF"), ("fr", "PDF à remplir")):
        page = phone(web(save(game), only="Dev", lang=lang), java_script_enabled=False)
        assert "iPhone" in page.inner_text("#status") and cure in page.inner_text("#status")
        assert page.locator("textarea").count() > 10
        assert page.locator("textarea:read-write, input:enabled, button:visible").count() == 0


def copied(page):
    page.click("#copy")
    page.wait_for_selector("#text")
    return page.input_value("#text")


def test_copied_text_says_what_the_file_does_after_any_chat(phone, save, game, tmp_path):
    source = save(game)
    page = phone(web(source))
    page.fill("#sheet3-answer_3", '*Zoë’s* "van" _is_ 🚐')
    expected = merged(source, download(page, tmp_path))
    assert "saved" not in page.inner_text("#status").casefold()
    lines = copied(page).split("\n")
    for mangled in [
        "\n".join(lines),
        " ".join(["Here you go!", *lines, "see you Friday"]),
        "\r\n".join(f"> {line}" for line in [*lines[:5], "", "Ari — Today at 10:42", *lines[5:]]),
        "\n".join(["```", *lines, "```"]),
    ]:
        assert merged(source, write(tmp_path / "chat.txt", mangled.encode())) == expected
    for damaged in (lines[:-3], lines[4:], lines[:4] + lines[5:]):
        ((_, message),) = errors_of(source, write(tmp_path / "chat.txt", "\n".join(damaged)))
        assert "is missing or changed; copy all of it" in message

    noted = write(tmp_path / "noted.yaml", f"setting: {' '.join(lines)}")
    assert merged(noted)["setting"] == " ".join(lines)

    other = phone(web(source, only="Dev"))
    other.fill("#sheet1-power", "Frost")
    chat = write(tmp_path / "chat.txt", "\n".join([*lines[:-3], *lines, copied(other)]))
    expected["runners"][3]["power"] = "Frost"
    assert merged(source, chat) == expected
    assert any("chat.txt:2: a part of this text" in warning for warning in warnings_of(source, chat))


def test_a_later_sending_tells_of_the_earlier_ones_even_when_all_is_taken_back(phone, save, game, tmp_path):
    def earlier():
        (copy,) = json.loads(download(page, tmp_path).read_bytes())["copies"]
        return json.loads(copy["memo"].get("sent", "[]"))

    page = phone(web(save(game), only="Kit"))
    page.uncheck("#sheet1-status_captured")
    assert earlier() == earlier() == []
    page.reload()
    page.check("#sheet1-status_captured")
    assert earlier() == [{"status_captured": False}]
