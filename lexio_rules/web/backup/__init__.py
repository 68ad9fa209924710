"""One file that holds and restores all that the site keeps on a device."""
