"""What finished games leave: results, halls of fame, records, dailies and replays."""
