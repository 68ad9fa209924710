"""The live tools: one folder a widget, and the frame that they share."""
