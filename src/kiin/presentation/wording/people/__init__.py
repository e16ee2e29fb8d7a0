"""Accounts and officers' acts in words. These phrases have a catalogue of their own, `people`."""
