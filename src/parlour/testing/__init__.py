"""The tests that every game gets, ours and anybody else's. They need pytest."""
