"""Carrying mail: out by SMTP or into a folder, and in by IMAP."""
