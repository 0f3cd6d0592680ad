from itertools import count

import pytest

from letterfield.paper.order import Kind, Order, Paper
from letterfield.paper.output import write_pdf


@pytest.fixture
def printed(qapp, tmp_path):
    """Writes an order to a new file. Returns the file and the warnings."""
    numbers = count()

    def printed(kind, paper="a4", **options):
        path = tmp_path / f"{next(numbers)}.pdf"
        return path, "\n".join(write_pdf(Order(Kind(kind), Paper(paper), **options), path).warnings)

    return printed
