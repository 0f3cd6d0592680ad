"""Where the bundled program starts, as the game or as one of its other processes."""

import multiprocessing
import os
import sys

from bundle_environment import restore

if __name__ == "__main__":
    if sys.platform == "linux":
        restore(os.environ)
    multiprocessing.freeze_support()
    if sys.argv[1:] == ["-P", "-m", "letterfield.storage.lists.office_process"]:
        from letterfield.storage.lists.office_process import main as read_office_file

        sys.exit(read_office_file())

    from letterfield.cli import main

    sys.exit(main())
