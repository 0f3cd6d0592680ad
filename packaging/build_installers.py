"""Builds Letterfield's installers into dist/. It needs nothing but Python: see docs/releasing.md."""

import argparse
import sys
import time

from installers import deb, linux_check, macos, tarball, wheel, windows, wine
from installers.project import TESTED, Project, staged
from installers.shell import BuildError, note

# Each target, with how it is built, how it is checked, and the systems on which both can be done.
TARGETS = {
    "deb": (deb.build, linux_check.check_deb, {"linux"}),
    "tarball": (tarball.build, linux_check.check_tarball, {"linux"}),
    "wheel": (wheel.build, wheel.check, {"linux", "win32", "darwin"}),
    "windows": (windows.build, windows.check, {"linux", "win32"}),
    "macos": (macos.build, macos.check, {"darwin"}),
}
NATIVE = {"linux": ["deb", "tarball"], "win32": ["windows"], "darwin": ["macos"]}


def make(project: Project, target: str, check: bool, quick: bool) -> None:
    start = time.monotonic()
    build, verify, _systems = TARGETS[target]
    files = build(project)
    if check:
        (linux_check.check_deb_quickly if quick and target == "deb" else verify)(project, *files)
    note(f"{target}: built{' and checked' * check} in {time.monotonic() - start:.0f} s")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(TARGETS) + " (default: this system's)")
    parser.add_argument("--check", action="store_true", help="install what was built, try it, and remove it")
    parser.add_argument("--quick", action="store_true", help="with --check: try the .deb only by its self-test on X11")
    parser.add_argument("--commit", metavar="REF", help="take the program from this commit, not the working tree")
    parser.add_argument(
        "--test-under-wine", nargs=argparse.REMAINDER, help="build nothing, but run the tests; the rest goes to pytest"
    )
    options = parser.parse_args()
    if options.test_under_wine is not None and (options.targets or sys.platform != "linux"):
        parser.error("--test-under-wine needs Linux, and takes no target")
    targets = options.targets or NATIVE.get(sys.platform, ["wheel"])
    for target in targets:
        if target not in TARGETS:
            parser.error(f"there is no target {target}: choose from {', '.join(TARGETS)}")
        if sys.platform not in TARGETS[target][2]:
            parser.error(f"{target} cannot be built on this system")
    try:
        if options.test_under_wine is not None:
            with staged(options.commit, TESTED) as project:
                wine.run_tests(project, options.test_under_wine)
        else:
            with staged(options.commit) as project:
                for target in targets:
                    make(project, target, options.check, options.quick)
    except BuildError as error:
        note(f"failed: {error}")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
