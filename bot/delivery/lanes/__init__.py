"""The writers of channels and DMs. Only delivery knows them."""
