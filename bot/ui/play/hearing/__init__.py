"""Typed talk in, statements out. What is not clearly meant is not heard."""

from bot.ui.play.hearing.line import MOST_TYPED, Line
from bot.ui.play.hearing.statements import hear

__all__ = ["MOST_TYPED", "Line", "hear"]
