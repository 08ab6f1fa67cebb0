"""Who needs help leads to ten minutes' work on the mistake that they make."""

from pathlib import Path

from tests.pages import plain, texts
from tests.web.marking import LEA, begin_class, entries, hand_out, printed_file, sheet_of
from tests.web.test_access import faults_of


def test_a_group_gets_work_on_its_own_mistake_with_the_numbers_of_its_sheet(app, cli, book):
    begin_class(cli, book)
    hand_out(cli, book, "--type regroup --digits 3 --items 6 --seed 7 --lang en")
    code = entries(book)[LEA].code
    items = sheet_of(code).items
    wrong = [str(item.mistakes["loses_carry"]) for item in items]  # not the most usual mistake
    Path("table.csv").write_text(f"Name,Code,Marked\nLéa,{code},y,{','.join(wrong)}\n", "utf-8")
    cli("mark table.csv -o report.pdf --book", book)

    app.page.set_viewport_size({"width": 360, "height": 640})
    app.open("week").click("group-note-regroup").shows("group-note", "loses what was exchanged")
    note = app["group-note"].inner_text()
    assert f"is “{items[0].answer}”. Expect “{wrong[0]}”" in note
    assert "Léa" in note
    assert "Tom" not in note
    assert app["group-note"].evaluate("box => box.scrollWidth <= box.clientWidth && !box.scrollTop")
    assert not faults_of(app)
    steps = app.page.locator("#group-note li").all_text_contents()
    app.click("group-note-close")

    app.go("progress").click("group-note-regroup").shows("group-note", "Léa")
    [page] = texts(printed_file(app, "group-note-print"))
    assert len(steps) == 4
    assert all(plain(step) in plain(page) for step in steps)
