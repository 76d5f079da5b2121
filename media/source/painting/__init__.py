"""A small toolkit for painting pictures with numpy: colours, shapes, noise, relief and a canvas."""
