"""Computer players. Each sees only its own seat's view and is repeatable by seed."""

from .bot import BOT_NAMES, Bot, make_bot

__all__ = ["BOT_NAMES", "Bot", "make_bot"]
