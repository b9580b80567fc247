"""Files of any format as plain text that remembers where each word stood."""
