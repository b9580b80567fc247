"""The model of a CBR+PNK saved game, format 1. The length of each track is the pack's business."""

from typing import Annotated

from psirun_print.saves.model import BaseRunner, BaseSave, Current, OneOf, Record, Shown

_NONE = Current(tuple((word, 0) for word in ("0", "no", "none", "-")))
_GLITCHED = "rules.terms.glitched"


class Approach(Record):
    main = "dice"

    dice: Annotated[int, Shown("runner.skills.dice", "approach.{}.*")] = 0
    glitched: Annotated[bool, Shown(_GLITCHED, "approach.{}.glitched")] = False


class Skill(Record):
    main = "dice"
    synonyms = {"expertise": "expertises"}

    dice: Annotated[int, Shown("runner.skills.dice", "skill.{}.*")] = 0
    expertises: Annotated[
        list[str],
        _NONE,
        OneOf(or_own=True),
        Shown("rules.terms.expertises", "skill.{}.expertise.*", about="Suggested ones, or your own."),
    ] = []


class Augmentation(Record):
    main = "name"
    synonyms = {"model": "name", "does": "feature"}

    name: Annotated[
        str, Shown("runner.augmentations.model", "augmentation.{}.name", about="Its make or model.")
    ] = ""
    feature: Annotated[
        str, Shown("runner.augmentations.feature", "augmentation.{}.feature", about="What it does.")
    ] = ""
    glitched: Annotated[bool, Shown(_GLITCHED, "augmentation.{}.glitched")] = False


class Asset(Record):
    main = "name"

    name: Annotated[str, Shown("runner.assets.one", "asset.{}.name")] = ""
    glitched: Annotated[bool, Shown(_GLITCHED, "asset.{}.glitched")] = False


class Gear(Record):
    main = "item"
    synonyms = {"name": "item", "option": "options", "lost": "gone"}

    item: Annotated[
        str, OneOf("gear", by_name=True), Shown("rules.terms.gear", "", about="One of the Gear list.")
    ] = ""
    options: Annotated[
        list[str], Current(), OneOf(), Shown(box="gear.{}.option.*", about="Such as a drone's kind.")
    ] = []
    used: Annotated[
        int, Shown("runner.gear.uses", "gear.{}.used.*", about="How many of its uses are spent.")
    ] = 0
    gone: Annotated[
        bool,
        Shown("runner.gear.gone", "gear.{}.gone", about="Used up, broken or lost. It still takes its Load."),
    ] = False


class Harm(Record):
    main = "note"

    note: Annotated[str, Shown(about="What happened.")] = ""
    level: Annotated[int | None, Shown(about="Left out, it is 1.")] = None


class Runner(BaseRunner):
    main = "handle"
    synonyms = {
        "name": "handle",
        "details": "angle_details",
        "augmentation": "augmentations",
        "upgrades": "assets",
        "expertise": "expertises",
    }

    handle: Annotated[str, Shown("runner.id.handle")] = ""
    pronouns: Annotated[str, Shown("runner.id.pronouns")] = ""
    player: Annotated[str, Shown("runner.id.player")] = ""
    look: Annotated[str, Shown("runner.id.look", long=True)] = ""
    angle: Annotated[
        str,
        OneOf("angles", by_name=True, or_own=True),
        Shown("rules.terms.angle", "angle.*", about="One of the game's Angles, or your own."),
    ] = ""
    angle_details: Annotated[str, Shown("runner.angle.details_label", long=True)] = ""
    cred: Annotated[int, Shown("rules.terms.cred", "cred.*")] = 0
    debt: Annotated[int, Shown("rules.terms.debt", "debt.*")] = 0
    patron: Annotated[str, Shown("runner.id.patron", about="Who the Debt is owed to.")] = ""
    hunted: Annotated[bool, Shown("rules.terms.hunted")] = False
    hunter: Annotated[str, Shown("runner.id.hunter")] = ""
    approaches: Annotated[
        dict[str, Approach],
        OneOf("approaches"),
        Shown("rules.terms.approaches", about="Each Approach's dice, such as 'smart: 2'."),
    ] = {}
    skills: Annotated[
        dict[str, Skill],
        OneOf("skills"),
        Shown("rules.terms.skills", about="Each Skill's dice, such as 'coding: 2'."),
    ] = {}
    expertises: Annotated[
        list[str],
        _NONE,
        Shown("runner.skills.own", "own_expertises", apart="; ", about="Any that name no Skill."),
    ] = []
    augmentations: Annotated[
        list[Augmentation], Shown("rules.terms.augmentations", about="The first is the Signature one.")
    ] = []
    load: Annotated[str, OneOf("loads"), Shown("rules.terms.load", "load.*")] = ""
    gear: Annotated[
        list[Gear], _NONE, Shown("rules.terms.gear", "gear.{}", about="What has been declared so far.")
    ] = []
    extra_load: Annotated[int, Shown("rules.terms.extra_load", "extra_load.*")] = 0
    assets: Annotated[list[Asset], Shown("runner.assets.heading", about="Assets and Upgrades.")] = []
    stress: Annotated[int, Shown("rules.terms.stress", "stress.*")] = 0
    overloaded: Annotated[bool, Shown("rules.terms.overloaded")] = False
    spent: Annotated[
        list[str],
        _NONE,
        OneOf("armors"),
        Shown(
            "runner.stress.spent",
            "spent.*",
            about="The Special Resistance and Armor that have been marked off.",
        ),
    ] = []
    harm: Annotated[list[Harm], _NONE, Shown("rules.terms.harm", "")] = []  # its boxes go by Level
    shrugged_off: Annotated[
        list[int],
        _NONE,
        Shown(box="shrugged_off.*", about="The Levels of Harm whose penalty a Breather has lifted."),
    ] = []
    notes: Annotated[str, Shown("runner.notes", long=True)] = ""


class Save(BaseSave):
    runners: Annotated[list[Runner], Shown("rules.terms.runners")] = []
