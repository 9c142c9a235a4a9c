"""What this machine is and has: its platform, CPU features, cores and memory."""
