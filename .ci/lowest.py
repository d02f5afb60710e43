"""Prints constraints that hold each of Ramet's own dependencies at the lowest release allowed."""

import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
extras = project["optional-dependencies"]
for requirement in [*project["dependencies"], *extras["postgres"], *extras["ui"]]:
    name, has_bound, lowest = requirement.partition(">=")
    if has_bound:
        print(f"{name.partition('[')[0]}=={lowest}")
