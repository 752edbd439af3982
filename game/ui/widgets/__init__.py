"""The few controls that the screens are made of. Each draws itself and tells the canvas where it can be clicked."""
