"""The postal league in words. These phrases have a catalogue of their own, `league`."""
