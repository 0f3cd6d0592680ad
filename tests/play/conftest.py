import pytest

from letterfield.core.chance import Chance
from letterfield.play.sitting import Sitting
from letterfield.storage.profile import Profile


@pytest.fixture
def sitting():
    sitting = Sitting(Profile(pytest.fail), Chance(1))
    yield sitting
    sitting.leave()
