"""Boggle boards, share codes, reports and saved rounds."""
