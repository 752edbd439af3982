"""The hall in which a party gathers: its tables, its bench, the code for phones and the plan for tonight."""
