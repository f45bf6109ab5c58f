"""The rules of ACluSl."""
