"""The exact odds of every solution. Only this part of the rules needs NumPy."""
