"""Inspector X in the terminal: the transmitter and its scenes, and the same game in words."""

from parlour.terminal.screens.inspector.screen import InspectorScreen

SCREEN = InspectorScreen
