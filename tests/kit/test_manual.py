"""The tests that docs/testing.md shows pass."""

import re
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs" / "testing.md"


async def test_the_tests_in_the_manual_pass():
    names = {"__name__": __name__}
    exec("\n".join(re.findall(r"```python\n(.*?)```", PAGE.read_text(), re.DOTALL)), names)
    tests = [value for name, value in names.items() if name.startswith("test_")]

    assert len(tests) == 4
    for test in tests:
        await test()
