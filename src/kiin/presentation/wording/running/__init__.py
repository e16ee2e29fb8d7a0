"""What is wrong with the server, and its remedy. These phrases have a catalogue of their own, `running`."""
