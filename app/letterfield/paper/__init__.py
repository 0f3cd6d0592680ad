"""Both games on paper. `letterfield.paper.output.write_pdf` is the short way in."""
