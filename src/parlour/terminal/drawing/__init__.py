"""What terminal screens are drawn with."""
