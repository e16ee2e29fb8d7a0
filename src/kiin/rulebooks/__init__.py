"""The rulebooks. They turn facts into verdicts, each with its clause."""
