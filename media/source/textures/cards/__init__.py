"""The pictures on cards, and the portraits of those who play them."""
