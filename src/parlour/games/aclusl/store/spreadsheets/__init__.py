"""From a spreadsheet to a draft, to a checked pack, and back."""
