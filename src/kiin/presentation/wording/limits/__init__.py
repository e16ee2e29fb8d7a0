"""Limits and unreadable requests in words. These phrases have a catalogue of their own, `limits`."""
