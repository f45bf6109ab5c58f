"""The packs that a parlour keeps, and the spreadsheets that they come from."""
