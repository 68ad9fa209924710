"""The rules of Lexio. Everything here returns data, never sentences."""
