"""Drawing in the app's style: the canvas, colours, lettering and scenery."""
