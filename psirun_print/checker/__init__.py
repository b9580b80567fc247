"""The consistency checker: reads what a rules text says, and finds where it disagrees."""
