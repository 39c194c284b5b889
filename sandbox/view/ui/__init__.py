"""The widget kit: colours, text, layout, buttons, scrolling, text fields, dialogs and key bindings."""
