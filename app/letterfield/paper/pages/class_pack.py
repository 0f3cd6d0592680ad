"""A lesson's pages: the plan and the word bank, each pupil's own, and the key."""

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.core.text import excerpt
from letterfield.paper.lesson import Lesson
from letterfield.paper.order import Order, Paper, Part
from letterfield.paper.pack import Page
from letterfield.paper.pages.junior import junior_page
from letterfield.paper.pages.pupil import Pupil
from letterfield.paper.pages.reminders import options
from letterfield.paper.pages.teacher import key_pages, plan_page
from letterfield.paper.pages.word_bank import word_bank_pages


def class_handouts(lesson: Lesson, order: Order, paper: Paper, large: bool) -> list[list[Page]]:
    """The chosen pages, grouped by who gets them. Raises Unreadable if a chosen pupil is not in the class."""
    pupils = [
        Pupil(group, seat, lesson.rules, [entry.spelling for entry in group.bank] if order.word_bank else [])
        for group in lesson.groups
        for seat in range(len(group.cards))
    ]
    if strangers := sorted(order.pupils - {pupil.tag for pupil in pupils}):
        cause = _("there is no pupil {label}; the labels go from 1A to {last}")
        raise Unreadable(cause.format(label=excerpt(strangers[0]), last=pupils[-1].tag))
    parts = {Part.SHEETS} if order.pupils else order.parts
    front = [plan_page(lesson, bank_on_sheets=order.word_bank)] if Part.PLAN in parts else []
    front += word_bank_pages(lesson.bank, options(lesson.rules), paper) if Part.BANK in parts else []
    chosen = [pupil for pupil in pupils if Part.SHEETS in parts and (not order.pupils or pupil.tag in order.pupils)]
    own = [[junior_page(pupil)] if order.junior else pupil.pages(large) for pupil in chosen]
    return [front, *own, key_pages(lesson) if Part.KEY in parts else []]
