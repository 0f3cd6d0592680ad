import sys

from letterfield.cli import main

sys.exit(main())
