"""What people are given to do, and their answers."""
