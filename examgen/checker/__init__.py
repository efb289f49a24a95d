"""From typed answers to marks and feedback. It needs only the stored exam."""
