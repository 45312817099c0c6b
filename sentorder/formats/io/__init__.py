"""From paths and archives to bytes and text, and files written whole."""
