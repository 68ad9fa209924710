"""What all widgets share: events, sessions, storage and preferences."""
