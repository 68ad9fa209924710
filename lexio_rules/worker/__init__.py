"""What runs in the page's worker: one handler a widget, and the protocol that they share."""
