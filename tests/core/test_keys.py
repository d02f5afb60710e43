"""What a key says about the calls that lead to its instance."""

from ramet.core.stored.keys import EARLY_CALLS, child_key, comes_from_early_calls, root_key


def test_a_call_is_early_below_the_limit_at_any_depth():
    root = root_key(0.0, 0)
    for call in [*range(1, 5000), 2**40]:
        keys = child_key(root, call), child_key(child_key(root, call), 1)
        assert [comes_from_early_calls(key) for key in keys] == [call < EARLY_CALLS] * 2
