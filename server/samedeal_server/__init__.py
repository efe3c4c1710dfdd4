"""The Samedeal server: it deals, referees and keeps every race."""
