"""Typed lines that are joined do not shift what counts as a preamble."""

from tests.reading.test_ordinary_answers import A, B, fleets


def test_a_fleet_without_a_name_is_read_after_an_absence_on_two_lines():
    found, told = fleets(f"Cy:\nabsent\n{' '.join(A)}\nBen: {' '.join(B)}".encode())
    assert found == {None: A, "Ben": B}
    assert "not checked: Cy" in told
    assert "left out" not in told
