"""The facts that a hack may change but not remove, because saved games are read against them."""

from psirun_print.packs.pack import Pack
from psirun_print.problems import InputError, Problem

_NEEDED = {
    (
        "terms",
    ): "runner approaches skill expertise augmentation glitched harm load cred debt stress extra_load",
    ("lists",): "approaches skills loads gear harm",
    ("numbers",): "spread",
    ("numbers", "tracks"): "cred debt stress extra_load approach skill",
    ("numbers", "build"): "skill_dice expertise",
    ("numbers", "room"): "augmentations assets",
}


def checked(pack: Pack) -> Pack:
    rules, problems = pack.trees["rules"], []
    for path, keys in _NEEDED.items():
        parent = rules.at(*path)
        for key in keys.split():
            if (node := parent.at(key)) is parent or not node.value:
                message = f"a saved game needs '{'.'.join((*path, key))}' in the rules; do not remove it"
                problems.append(Problem(parent.place, message))
    if problems:
        raise InputError(*problems)
    return pack
