"""Packs: the rules and wording of one game or hack."""
