"""Who is playing: players, their devices, their PINs and the Master Code."""
