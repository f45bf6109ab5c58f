"""What `parlour site` does."""
