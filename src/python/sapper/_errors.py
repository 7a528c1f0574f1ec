from typing import Any


class SapperError(ValueError):
    """A refusal by the engine. `code` is stable, and `figures` holds the numbers in the message by name."""

    def __init__(self, code: str, message: str, figures: dict[str, int] | None = None) -> None:
        super().__init__(code, message, figures)
        self.code = code
        self.message = message
        self.figures = figures or {}

    def __str__(self) -> str:
        return self.message


def error_from(refusal: dict[str, Any]) -> SapperError:
    """The native module raises what this returns."""
    return SapperError(refusal["error"], refusal["message"], refusal.get("figures"))
