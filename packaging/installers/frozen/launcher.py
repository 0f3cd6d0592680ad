"""Where the bundled program starts, as the game or as its worker process."""

import os
import signal
import sys

if __name__ == "__main__":
    # Ctrl+C ends either of them quietly, also while it is still loading.
    signal.signal(signal.SIGINT, signal.SIG_DFL)

    import multiprocessing

    from bundle_environment import restore

    if sys.platform == "linux":
        restore(os.environ)
    multiprocessing.freeze_support()

    from letterfield.cli import main

    sys.exit(main())
