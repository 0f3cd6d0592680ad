"""An error of ours is reported wherever Qt has called us."""

import inspect
import pkgutil
from importlib import import_module

import pytest
from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtWidgets import QApplication

import letterfield.ui
from games import wordspot
from letterfield.ui.kit.errors import ReportsErrors


def test_every_class_that_overrides_a_qt_method_reports_its_errors():
    modules = [import_module(found.name) for found in pkgutil.walk_packages(letterfield.ui.__path__, "letterfield.ui.")]
    classes = {each for module in modules for each in vars(module).values() if inspect.isclass(each)}
    overriding = {
        each
        for each in classes
        for base in each.__mro__
        if each.__module__.startswith("letterfield") and base.__module__.startswith("PySide6")
        if any(
            inspect.isfunction(value) and name[0] != "_" and hasattr(base, name) for name, value in vars(each).items()
        )
    }
    assert len(overriding) > 30
    assert [each for each in overriding if not issubclass(each, ReportsErrors)] == []


@pytest.mark.parametrize("broken", ["model", "delegate", "size", "filter"])
def test_an_error_is_reported_and_qt_gets_an_answer(launch, qtbot, monkeypatch, broken):
    person = launch(wordspot("pass"))
    log, guard = person.page.log.list, person.window.stage.guard
    with monkeypatch.context() as patch, qtbot.captureExceptions() as caught:
        if broken == "model":
            patch.setattr(log.model(), "items", None)
            assert log.model().index(0, 0).data() == ""
        elif broken == "delegate":
            patch.setattr(log.itemDelegate(), "_model", None)
            assert not log.grab().isNull()
        elif broken == "size":
            patch.setattr(log.itemDelegate(), "_look", None)
            assert isinstance(log.sizeHintForIndex(log.model().index(0, 0)), QSize)
        else:
            patch.setattr("letterfield.ui.shell.guard._PRESSES", None)
            watched = QObject()
            watched.installEventFilter(guard)
            QApplication.sendEvent(watched, QEvent(QEvent.Type.User))
            watched.removeEventFilter(guard)
    assert {kind for kind, _error, _trace in caught} <= {TypeError, AttributeError}
    assert caught
