"""What a long-lived process needs."""
