"""What any layer may use: errors, wording, files, progress and worker processes."""
