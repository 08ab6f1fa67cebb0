"""The screen for materials to cut out."""

from tests.web.test_access import faults_of


def test_the_screen_downloads_what_the_command_writes(app, printed):
    app.open("exercises").go("materials").choose(grade="CM1", decimals=0, who="count")
    app.choose(**{f"kinds-{kind}": False for kind in ("digits", "chart", "blocks")}, pupils=3)
    assert app["option-kinds-arrows"].is_disabled()
    assert not faults_of(app)
    expected = printed("materials --kind arrows --grade CM1 --decimals 0 --pupils 3 --lang en")
    assert app.download() == ("Materials-to-cut-out.pdf", expected)
