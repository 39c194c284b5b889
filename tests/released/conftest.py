from tests.cli.conftest import botfeel  # noqa: F401
from tests.view.conftest import play  # noqa: F401
