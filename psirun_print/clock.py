"""Keeps the time of day out of what we write, so that the same input gives the same bytes."""

import os


def stop_the_clock() -> None:
    """fontTools and ReportLab both stamp this date on their work.

    Call it before either runs: if only layout did, a warm run would draw other cards than a cold one.
    """
    os.environ.setdefault("SOURCE_DATE_EPOCH", "946684800")
