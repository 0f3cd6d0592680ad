"""Where the bundled program starts, as the game or as one of its other processes."""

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
    if sys.argv[1:] == ["-P", "-m", "letterfield.storage.lists.office_process"]:
        from letterfield.storage.lists.office_process import main as read_office_file

        sys.exit(read_office_file())

    from letterfield.cli import main

    sys.exit(main())
