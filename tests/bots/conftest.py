import pytest

from sandbox.bots.hsm.interrupt import INTERRUPTS


@pytest.fixture
def own_interrupts():
    """Those that a test declares are gone after it."""
    shipped = list(INTERRUPTS)
    yield
    INTERRUPTS[:] = shipped
