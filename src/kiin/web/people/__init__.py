"""The pages for claiming, merging, downloading and leaving, and the audit."""
