"""Running a step on a device."""
