"""Where the bundled program starts, as the game or as its worker process."""

import multiprocessing
import os
import sys

from bundle_environment import restore

if __name__ == "__main__":
    if sys.platform == "linux":
        restore(os.environ)
    multiprocessing.freeze_support()

    from letterfield.cli import main

    sys.exit(main())
