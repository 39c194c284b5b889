"""What the window is doing and which fight it shows. Nothing here draws or imports pygame."""
