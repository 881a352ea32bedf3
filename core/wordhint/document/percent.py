"""How every interface writes a probability. The playground's `percent` in elements.js follows the same rule."""


def percent(probability: float) -> str:
    """Never 100% or 0%: a model's estimate is no certainty."""
    return f"{min(probability, 0.99):.0%}" if probability >= 0.01 else "under 1%"
