from tests.web.conftest import app, book, browser, own_server, served, tab  # noqa: F401
