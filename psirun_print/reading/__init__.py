"""Bytes to plain values that remember their file and line."""
