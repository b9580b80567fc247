"""The model of a CBR+PNK saved game, format 1. The length of each track is the pack's business."""

from typing import Annotated

from pydantic import Field

from psirun_print.saves.model import BaseRunner, BaseSave, Current, OneOf, Record

_NONE = Current(tuple((word, 0) for word in ("0", "no", "none", "-")))


class Approach(Record):
    main = "dice"

    dice: int = 0
    glitched: bool = False


class Skill(Record):
    main = "dice"
    synonyms = {"expertise": "expertises"}

    dice: int = 0
    expertises: Annotated[list[str], _NONE] = Field(default=[], description="Suggested ones, or your own.")


class Augmentation(Record):
    main = "name"
    synonyms = {"model": "name", "does": "feature"}

    name: str = Field(default="", description="Its make or model.")
    feature: str = Field(default="", description="What it does.")
    glitched: bool = False


class Asset(Record):
    main = "name"

    name: str = ""
    glitched: bool = False


class Gear(Record):
    main = "item"
    synonyms = {"name": "item", "option": "options", "lost": "gone"}

    item: Annotated[str, OneOf("gear", by_name=True)] = Field(default="", description="One of the Gear list.")
    options: Annotated[list[str], Current()] = Field(default=[], description="Such as a drone's kind.")
    used: int = Field(default=0, description="How many of its uses are spent.")
    gone: bool = Field(default=False, description="Used up, broken or lost. It still takes its Load.")


class Harm(Record):
    main = "note"

    note: str = Field(default="", description="What happened.")
    level: int | None = Field(default=None, description="Left out, it is 1.")


class Runner(BaseRunner):
    main = "handle"
    synonyms = {
        "name": "handle",
        "details": "angle_details",
        "augmentation": "augmentations",
        "upgrades": "assets",
        "expertise": "expertises",
    }

    handle: str = ""
    pronouns: str = ""
    player: str = ""
    look: str = ""
    angle: str = Field(default="", description="One of the game's Angles, or your own.")
    angle_details: str = ""
    cred: int = 0
    debt: int = 0
    patron: str = Field(default="", description="Who the Debt is owed to.")
    hunted: bool = False
    hunter: str = ""
    approaches: Annotated[dict[str, Approach], OneOf("approaches")] = Field(
        default={}, description="Each Approach's dice, such as 'smart: 2'."
    )
    skills: Annotated[dict[str, Skill], OneOf("skills")] = Field(
        default={}, description="Each Skill's dice, such as 'coding: 2'."
    )
    expertises: Annotated[list[str], _NONE] = Field(default=[], description="Any that name no Skill.")
    augmentations: list[Augmentation] = Field(default=[], description="The first is the Signature one.")
    load: Annotated[str, OneOf("loads")] = ""
    gear: Annotated[list[Gear], _NONE] = Field(default=[], description="What has been declared so far.")
    extra_load: int = 0
    assets: list[Asset] = Field(default=[], description="Assets and Upgrades.")
    stress: int = 0
    overloaded: bool = False
    spent: Annotated[list[str], _NONE, OneOf("armors")] = Field(
        default=[], description="The Special Resistance and Armor that have been marked off."
    )
    harm: Annotated[list[Harm], _NONE] = []
    shrugged_off: Annotated[list[int], _NONE] = Field(
        default=[], description="The Levels of Harm whose penalty a Breather has lifted."
    )
    notes: str = ""


class Save(BaseSave):
    runners: list[Runner] = []
