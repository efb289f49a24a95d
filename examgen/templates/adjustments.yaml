# Rulings for grading.
