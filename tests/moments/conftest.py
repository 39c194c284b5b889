from tests.cli.conftest import botfeel  # noqa: F401
