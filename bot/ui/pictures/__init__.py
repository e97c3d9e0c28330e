"""Pictures. Each is plain data that can draw itself, so that it is drawn only when it has changed."""
