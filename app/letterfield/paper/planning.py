"""From an order to its pages."""

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.paper.glyphs import Glyphs
from letterfield.paper.lesson import plan_lesson
from letterfield.paper.measures import local_paper
from letterfield.paper.order import Kind, Order, Work
from letterfield.paper.pack import Pack, with_blank_backs
from letterfield.paper.pages.class_pack import class_handouts
from letterfield.paper.pages.cut_outs import cut_out_pages
from letterfield.paper.pages.letraplay_rules import letraplay_rules_page
from letterfield.paper.pages.my_game import MyGame
from letterfield.paper.pages.position import position_pages
from letterfield.paper.pages.puzzle import puzzle_handouts
from letterfield.paper.pages.scores import score_page
from letterfield.paper.pages.search import Search
from letterfield.paper.pages.wordspot_rules import wordspot_rules_page
from letterfield.paper.puzzles import plan_puzzles


def plan(order: Order) -> Work[Pack]:
    """Lays out an order's pages. Raises Unreadable if there can be none. Needs a Qt application, for fonts."""
    glyphs, paper = Glyphs(), order.paper or local_paper()
    large = order.large and order.takes("large")
    warnings: list[str] = []
    match order.kind:
        case Kind.LETRAPLAY:
            handouts = [[MyGame(order.rules).page(), *Search(order.rules).pages(large)]] * order.how_many
        case Kind.WORDSPOT:
            handouts = [[*cut_out_pages(order.language), score_page()]]
        case Kind.RULES:
            handouts = [[letraplay_rules_page(order.language), wordspot_rules_page(order.language)]]
        case Kind.CLASS:
            lesson = yield from plan_lesson(order, glyphs.shown)
            handouts = class_handouts(lesson, order, paper, large)
            warnings += lesson.warnings
        case Kind.PUZZLES:
            made = yield from plan_puzzles(order, glyphs.shown)
            handouts = yield from puzzle_handouts(made.puzzles, order, paper)
            warnings += made.warnings
        case Kind.GAME:
            if order.record is None:
                raise Unreadable(_("there is no game to print"))
            handouts = [position_pages(order.record, glyphs.shown, large)]
    two_sided = order.takes("single_sided") and not order.single_sided
    pages = with_blank_backs(handouts) if two_sided else [page for handout in handouts for page in handout]
    if not pages:
        raise Unreadable(_("none of its parts is chosen"))
    title = glyphs.shown(order.title).strip()
    seed = order.seed if order.takes("seed") else None
    lower_case = order.lower_case and order.takes("lower_case")
    return Pack(pages, paper, title, large, seed, warnings + glyphs.warnings(), lower_case, two_sided)
