"""What every route shares: sessions, headers, limits and error pages."""
