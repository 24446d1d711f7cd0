"""The rules of play as pure Python: no Django and no I/O."""
