"""The themes: each is a sheet of floors, and a kit of terrain parts with the picture that covers them."""
