"""From the settings to a game."""

import unicodedata

from letterfield.core.chance import Chance
from letterfield.core.i18n import _
from letterfield.core.table import Player, Referee
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.rules import Rules as LetraplayRules
from letterfield.lexicon import Dictionary, open_lexicon
from letterfield.storage.record import AnyGame, Record, default_players
from letterfield.storage.settings import ALONE, BY_CHANCE, PERSON, Settings
from letterfield.wordspot.game import Game
from letterfield.wordspot.match import Match
from letterfield.wordspot.rules import Rules as WordSpotRules
from letterfield.wordspot.tiles import deal


def new_letraplay(settings: Settings, chance: Chance) -> Record[AnyGame]:
    revealed = (settings.first_revealed, settings.second_revealed)
    rules = LetraplayRules(
        settings.level, Referee(settings.referee), Dictionary(settings.dictionary), settings.words, revealed
    )
    players = people(settings)[:1] if settings.opponent == ALONE else _two_players(settings)
    return Record(Hiding(rules, (HiddenSheet(),) * len(players)), players)


def new_wordspot(settings: Settings, chance: Chance) -> Record[AnyGame]:
    tokens = (settings.starter_tokens, settings.other_tokens)
    rules = WordSpotRules(tokens, Referee(settings.referee), Dictionary(settings.dictionary))
    first = chance.below(2) if settings.starter == BY_CHANCE else settings.starter
    game = Game.start(rules, deal(open_lexicon(rules.language, rules.dictionary), chance), first)
    match = Match(settings.games) if settings.games > 1 else None
    return Record(game, _two_players(settings), match=match, open_hands=settings.open_hands)


def _two_players(settings: Settings) -> tuple[Player, ...]:
    players = people(settings)
    return players if settings.opponent == PERSON else (players[0], Player(_("Computer"), settings.strength))


def people(settings: Settings) -> tuple[Player, ...]:
    names = (unicodedata.normalize("NFC", name).strip() for name in (settings.first_name, settings.second_name))
    return tuple(Player(name) if name else default for name, default in zip(names, default_players(), strict=True))
