"""The views, and what they share: sessions, headers, limits and error pages."""
