import pytest

from psirun_print.problems import InputError
from psirun_print.reading.files import File
from psirun_print.saves.importing.sources import stock_pack
from tests.saves.table import Merged, file, open_sources

ASH = {"name": "Ash", "player": "Ida", "power": "flies", "questions": [{"question": "Why?", "answer": "So"}]}


def read(text, **options):
    result = Merged(file(text, "runners.csv"), **options)
    return result.runners, [warning for warning in result.warnings if "the rules" not in warning]


@pytest.mark.parametrize(
    "header",
    [
        "Name, if you know it;Player;My power;Question 1;Answer 1",
        "Nom, si tu le connais;Joueur;Mon pouvoir;Question 1;Réponse 1",
        "What is your Runner's name?;Your name;Psychic powers;Your first question;Answer to question 1",
        "Nom du personnage;Ton nom;Quel est ton pouvoir ?;Première question;Première réponse",
        "Your name;Player's name;Describe your power;Q1;A1",
    ],
)
def test_a_column_may_be_headed_by_a_label_in_any_language_or_by_a_plain_question(header):
    assert read(f"Horodateur;{header}\n03/04/2026 10:00;Ash;Ida;flies;Why?;So") == ([ASH], [])


def test_a_doubtful_heading_is_left_out_with_the_nearest_field():
    runners, warnings = read("Player,Name of your home town,Who gave you your power?\nIda,Leeds,Mum")
    assert runners == [{"player": "Ida"}]
    assert "'name'" in warnings[0] and "'power'" in warnings[1]


@pytest.mark.parametrize("again", ["Ash,Ida,flies", "ASH,Ida.,", ",,"])
def test_a_runner_may_take_a_row_for_each_question(again):
    rows = f"name,player,power,question,answer\nAsh,Ida,flies,Why?,So\n{again},Who?,\n,Jon,,Why?,"
    assert read(rows)[0] == [
        {**ASH, "questions": [*ASH["questions"], {"question": "Who?"}]},
        {"player": "Jon", "questions": [{"question": "Why?"}]},
    ]


def test_rows_with_one_name_and_different_details_are_two_with_a_warning():
    runners, (warning,) = read("name,age,question\nAsh,9,Why?\nAsh,80,Who?")
    assert len(runners) == 2 and "'Ash' is also in the row above" in warning


def test_rows_that_only_share_a_place_are_different_runners():
    assert len(read("name,at,question\nAsh,Mill,Why?\n,Mill,Who?")[0]) == 2


def test_a_crew_comes_from_a_spreadsheet_that_need_not_name_its_game():
    text = (
        "Handle;Smart;Smart glitched;Close Combat;Coding expertises;Gear;Augmentation 1;"
        "Augmentation 1 feature;Harm 1;Harm 1 level;Stress;Hunted;Spent\n"
        "Latch;2;yes;1;Hack, Locks;Cyberdeck, Medkit;Optic;Sees wires;Burn;2;3;x;none"
    )
    assert stock_pack(open_sources([File("crew.csv", text.encode())], [])) == "cbrpnk"
    assert read(text, game="cbrpnk")[0] == [
        {
            "handle": "Latch",
            "hunted": True,
            "approaches": {"smart": {"dice": 2, "glitched": True}},
            "skills": {"close_combat": {"dice": 1}, "coding": {"expertises": ["Hack", "Locks"]}},
            "augmentations": [{"name": "Optic", "feature": "Sees wires"}],
            "gear": [{"item": "Cyberdeck"}, {"item": "Medkit"}],
            "stress": 3,
            "harm": [{"note": "Burn", "level": 2}],
        }
    ]


@pytest.mark.parametrize(
    ("key", "typed", "saved"),
    [
        ("crossroads", "piégée", "Trapped"),
        ("crossroads", "Perdu·e", "Lost"),
        ("crossroads", "fait une découverte", "Making a Discovery"),
        ("crossroads", "turns the tables", "Turning the Tables"),
        ("status", "Morte", "dead"),
        ("status", "mourante", "dying"),
        ("status", "en fuite", "running"),
    ],
)
def test_a_choice_may_be_in_any_gender_or_person(key, typed, saved):
    assert Merged(file({"runners": [{key: typed}]})).runners == [{key: saved}]


@pytest.mark.parametrize(
    ("typed", "said"), [("peigé", "did you mean 'Piégé'"), ("zzz", "one of: À la maison")]
)
def test_a_suggestion_is_in_the_language_that_the_user_writes(typed, said):
    with pytest.raises(InputError, match=said):
        Merged(file({"runners": [{"status": "capturée", "crossroads": typed}]}))
