"""What Kiin's e-mail says. These phrases have a catalogue of their own, `letters`."""
