"""Audio and video, through PyAV. Only a child process imports these: see `isolated.py`."""
