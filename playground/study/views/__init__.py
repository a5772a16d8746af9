"""The pages for lessons, practice, exams and progress."""
