from tests.web.conftest import app, browser, served, tab  # noqa: F401
