"""Word processors' files, books and PDF: one reader each, imported with its library when first needed."""
