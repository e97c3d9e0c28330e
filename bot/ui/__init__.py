"""Views and a language in, screens out. Nothing here touches Discord or the database."""
