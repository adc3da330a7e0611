"""What the app needs from Qt's event loop: timers, threads, memory and language."""
