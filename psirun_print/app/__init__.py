"""The app: a front on the jobs, served to the user's own browser. Its only state is a folder of files."""
