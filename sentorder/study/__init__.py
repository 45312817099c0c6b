"""A study in its database: topics, people, tasks, answers and runs. The only SQL."""
