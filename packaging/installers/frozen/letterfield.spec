# PyInstaller's recipe for all three systems. bundle.py copies it next to program/ and the icons, and passes the version.
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, SPECPATH)
from bundle_contents import EXCLUDED_MODULES, modules_in, translations, unlicensed, wanted, word_languages

version = sys.argv[1]
program = Path(SPECPATH, "program")
resources = program / "letterfield_resources"
frequencies = [f"data/*_{code}.msgpack.gz" for code in word_languages(resources)]
translated = translations(resources)

found = Analysis(
    ["launcher.py"],
    pathex=[str(program)],
    hiddenimports=modules_in(program),
    datas=[(str(resources), resources.name), *collect_data_files("wordfreq", includes=frequencies)],
    excludes=EXCLUDED_MODULES,
)
if missing := unlicensed((entry[0] for entry in found.pure), resources / "licences"):
    sys.exit(f"resources/licences/ has nothing for: {', '.join(missing)}")
files = [entry for entry in found.binaries + found.datas if wanted(entry[0], entry[2], sys.platform, translated)]
# This hook loads Qt before we have checked for its libraries, and sets a plugin path that other programs would inherit.
scripts = [entry for entry in found.scripts if sys.platform != "linux" or entry[0] != "pyi_rth_pyside6"]
archive = PYZ(found.pure)


def executable(name, **options):
    return EXE(archive, scripts, exclude_binaries=True, name=name, upx=False, **options)


def windows_details(name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", version)[:3]), 0, 0, 0)[:4]
    strings = {"ProductName": "Letterfield", "FileDescription": "Letterfield", "OriginalFilename": f"{name}.exe"}
    strings |= {"ProductVersion": version, "FileVersion": version, "CompanyName": "The Letterfield authors"}
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])


if sys.platform == "win32":
    programs = [
        executable(name, console=console, icon="letterfield.ico", version=windows_details(name))
        for name, console in (("Letterfield", False), ("letterfield-cli", True))
    ]
    COLLECT(*programs, files, name="Letterfield")
elif sys.platform == "darwin":
    identifier = "app.letterfield.Letterfield"
    document = {"CFBundleTypeName": "Letterfield game", "CFBundleTypeRole": "Editor", "LSHandlerRank": "Owner"}
    document |= {"CFBundleTypeIconFile": "letterfield.icns", "LSItemContentTypes": [f"{identifier}.game"]}
    file_type = {"UTTypeIdentifier": f"{identifier}.game", "UTTypeDescription": "Letterfield game"}
    file_type |= {"UTTypeConformsTo": ["public.data", "public.content"], "UTTypeIconFile": "letterfield.icns"}
    file_type |= {"UTTypeTagSpecification": {"public.filename-extension": ["letterfield"]}}
    BUNDLE(
        COLLECT(executable("letterfield", console=False), files, name="letterfield"),
        name="Letterfield.app",
        icon="letterfield.icns",
        bundle_identifier=identifier,
        version=version,
        info_plist={
            "CFBundleVersion": version,
            "CFBundleLocalizations": ["en", *translated],
            "CFBundleDocumentTypes": [document],
            "UTExportedTypeDeclarations": [file_type],
            "LSApplicationCategoryType": "public.app-category.word-games",
            "LSMinimumSystemVersion": "12.0",
            "NSPrincipalClass": "NSApplication",
        },
    )
else:
    COLLECT(executable("letterfield"), files, name="letterfield")
