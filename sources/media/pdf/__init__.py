"""PDF files, through pikepdf. Only a child process imports these: see `isolated.py`."""
