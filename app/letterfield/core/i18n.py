"""Marks text for translation. gettext rather than Qt's tr(), because the rules and the commands speak without Qt."""

import gettext

from letterfield.core.resources import resource

_catalogue = gettext.translation("letterfield", resource("locale"), fallback=True)
_ = _catalogue.gettext
ngettext = _catalogue.ngettext
