"""What the server does unasked: keeping time and health in each process, and the club's chores in one."""
