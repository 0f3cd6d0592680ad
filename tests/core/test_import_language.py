import subprocess
import sys

IMPORT_EVERYTHING = """
import importlib, pkgutil
import letterfield
from letterfield.core import i18n

def refuse(code):
    raise AssertionError("Text that is translated at import stays in that language. Mark it with N_ instead.")

i18n.catalogue = refuse
for module in pkgutil.walk_packages(letterfield.__path__, "letterfield."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)
"""


def test_nothing_is_translated_at_import():
    ran = subprocess.run([sys.executable, "-c", IMPORT_EVERYTHING], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "")
