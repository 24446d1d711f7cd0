"""Reading input from outside within bounds of time and memory."""
