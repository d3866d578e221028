"""What makes the generated files. None of it is installed; run each as `python -m scripts.NAME`."""
