"""Has Qt's own dialogs, context menus and names of keys speak the app's language."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from letterfield.core.i18n import SOURCE_LANGUAGE, current_language

_NAME = "qtbase"


def translate_qt() -> bool:
    """Returns whether Qt speaks the language. Where it has no catalogue for it, its words stay English."""
    application, code = QCoreApplication.instance(), current_language()
    assert application
    if old := application.findChild(QTranslator, _NAME):
        application.removeTranslator(old)
        old.setParent(None)
        QLocale.setDefault(QLocale.system())
    if code == SOURCE_LANGUAGE:
        return True
    QLocale.setDefault(QLocale(code))
    translator = QTranslator(application)
    translator.setObjectName(_NAME)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    return translator.load(f"{_NAME}_{code}", folder) and application.installTranslator(translator)
