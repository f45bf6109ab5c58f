"""Kalendar Kruze in the terminal: the calendar, the same game in words, and Willy's menus."""

from parlour.terminal.screens.kruze.screen import KruzeScreen

SCREEN = KruzeScreen
