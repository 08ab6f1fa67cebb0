from worksheets import Pupil
from worksheets.classroom.pupil_group import make_pupil_group


def identities(pupils):
    return {member.pupil: member.id for member in make_pupil_group(pupils).members}


def test_an_identity_survives_sorting_newcomers_and_another_export():
    pupils = [Pupil("Léa", "Roy", "CM1"), Pupil("Noé", "Roy", "CM1"), Pupil("Léa", "Roy", "CM2")]
    before = identities(pupils)
    assert len(set(before.values())) == 3
    assert before.items() <= identities([Pupil("Léa", "Abel", "CM1"), *pupils[::-1]]).items()
    assert [*identities([Pupil("ROY Lea", None, "cm 1")]).values()] == [before[pupils[0]]]


def test_two_pupils_with_one_name_stay_two():
    assert len(make_pupil_group(["Léa", "Léa"]).by_id) == 2
