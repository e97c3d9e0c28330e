"""What a computer does and says."""
