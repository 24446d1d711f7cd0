class DumpError(Exception):
    """A dump cannot be made or restored. The message names the cause."""


class DamagedError(DumpError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"The dump is damaged: {cause}.")
