"""The Progress screen, for the class and for one pupil."""

from pathlib import Path

from tests.pages import texts
from tests.web.marking import LEA, begin_class, entries, hand_out
from tests.web.test_access import faults_of


def test_progress_names_the_skills_and_gives_the_files_of_the_command(app, cli, book, printed):
    begin_class(cli, book)
    hand_out(cli, book)
    rows = "Name,Code,Marked\nLéa,{0},y,x,x,x,x\nTom,{0},y\n".format(entries(book)[LEA].code)
    Path("table.csv").write_text(rows, encoding="utf-8")
    cli("mark table.csv -o report.pdf --book", book)

    app.open("progress").shows("ratings", "Rounding")
    ratings = app.page.locator("#ratings tbody td").all_text_contents()
    assert ratings == ["1Not reached", "4Exceeded", "No marks"]
    assert app.page.locator(".need-group").inner_text().split()[:2] == ["Rounding", "Léa"]
    assert app.page.locator(".need-group button").all_text_contents() == [
        "Léa",
        "Ten minutes with them",
    ]
    app.shows("legend", "50%, 75% and 90%")
    assert not faults_of(app)
    assert app.download()[1] == printed("progress --lang en", book)
    assert app.download("report-xlsx")[1] == printed("progress --lang en", book, to="out.xlsx")

    app.choose(pupil=2).reload().shows("skills", "Does it with ease · 6/6")
    app.shows("next-step", "round a number")
    app.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    app.click("copy-comment-2")
    copied = app.page.evaluate("navigator.clipboard.readText()")
    assert copied == "Can round a number. Is ready for harder questions."
    assert not faults_of(app)
    name, report = app.download()
    assert name.startswith("Progress-Tom")
    assert report == printed("progress --lang en --pupil Tom", book)
    assert "Léa" not in "".join(texts(report))
    assert "Tom" not in app.page.url

    app.choose(pupil="").click("next-sheets")
    assert app["option-next"].is_checked()


def test_progress_follows_the_grid_and_says_what_it_lacks(app, cli, book):
    assert app.open("progress")["to-setup"].is_visible()
    begin_class(cli, book)
    hand_out(cli, book)
    app.reload().shows("screen", "No sheet has been marked yet")
    app.go("mark")["all-right-3"].click()
    app.go("progress").shows("standing-3", "Exceeded")
    assert not app["problems"].inner_text()
