"""What each game gives the window. Nothing else in this package knows one game from the other."""

from typing import NamedTuple

from letterfield.ui.game.flow import Flow
from letterfield.ui.game.setup_page import SetupPage
from letterfield.ui.lessons import letraplay, wordspot
from letterfield.ui.lessons.guide import Targets
from letterfield.ui.letraplay.flow import LetraplayFlow
from letterfield.ui.letraplay.setup_page import LetraplaySetup
from letterfield.ui.wordspot.flow import WordSpotFlow
from letterfield.ui.wordspot.setup_page import WordSpotSetup


class GameScreens(NamedTuple):
    setup: type[SetupPage]
    flow: type[Flow]
    lesson_targets: Targets


SCREENS = {
    "letraplay": GameScreens(LetraplaySetup, LetraplayFlow, letraplay.targets),
    "wordspot": GameScreens(WordSpotSetup, WordSpotFlow, wordspot.targets),
}
