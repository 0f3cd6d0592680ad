"""From an order to its pages."""

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.paper.glyphs import Glyphs
from letterfield.paper.lesson import plan_lesson
from letterfield.paper.measures import local_paper
from letterfield.paper.order import APPLIES_TO, Kind, Order, Work
from letterfield.paper.pack import Pack
from letterfield.paper.pages.class_pack import class_pages
from letterfield.paper.pages.cut_outs import cut_out_pages
from letterfield.paper.pages.letraplay_rules import letraplay_rules_page
from letterfield.paper.pages.my_game import MyGame
from letterfield.paper.pages.position import position_pages
from letterfield.paper.pages.puzzle import puzzle_pages
from letterfield.paper.pages.scores import score_page
from letterfield.paper.pages.search import Search
from letterfield.paper.pages.wordspot_rules import wordspot_rules_page
from letterfield.paper.puzzles import plan_puzzles


def plan(order: Order) -> Work[Pack]:
    """Lays out an order's pages. Raises Unreadable if its game is missing. Needs a Qt application, for fonts."""
    glyphs, paper = Glyphs(), order.paper or local_paper()
    large = order.large and order.kind in APPLIES_TO["large"]
    warnings: list[str] = []
    match order.kind:
        case Kind.LETRAPLAY:
            pages = [MyGame(order.rules).page(), *Search(order.rules).pages(large)] * order.how_many
        case Kind.WORDSPOT:
            pages = [*cut_out_pages(order.language), score_page()]
        case Kind.RULES:
            pages = [letraplay_rules_page(order.language), wordspot_rules_page()]
        case Kind.CLASS:
            lesson = yield from plan_lesson(order)
            meanings = {word: glyphs.shown(text) for word, text in lesson.bank.items()}
            pages = class_pages(lesson.groups, meanings, order.rules, paper, large)
            warnings += lesson.warnings
        case Kind.PUZZLES:
            made = yield from plan_puzzles(order)
            pages = puzzle_pages(made.puzzles, {word: glyphs.shown(text) for word, text in made.meanings.items()})
            warnings += made.warnings
        case Kind.GAME:
            if order.record is None:
                raise Unreadable(_("there is no game to print"))
            pages = position_pages(order.record, [glyphs.shown(player.name) for player in order.record.players], large)
    title = glyphs.shown(order.title).strip()
    seed = order.seed if order.kind in APPLIES_TO["seed"] else None
    return Pack(pages, paper, title, large, seed, warnings + glyphs.warnings())
