#!/usr/bin/env python
from archive.cli import main

if __name__ == "__main__":
    main()
