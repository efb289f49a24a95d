"""What is written about a graded class: a page for each student, and a report for the teacher."""
