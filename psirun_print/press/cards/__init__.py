"""Cards and the map of a Trail, drawn with ReportLab. Every word on them is handed in."""
