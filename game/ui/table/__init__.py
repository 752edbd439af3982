"""The table. `scene` joins the parts, `director` turns updates into animation, and the others each draw one thing."""
