"""A page's tables as an Excel workbook, which `?format=xlsx` gives in place of the page."""
