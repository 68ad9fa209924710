"""Bots against each other, on the same deals from every seat. None of this reaches the browser."""

from .contest import Contest, PlayedDeal
from .standings import Standing, standings

__all__ = ["Contest", "PlayedDeal", "Standing", "standings"]
