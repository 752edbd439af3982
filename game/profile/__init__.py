"""One person's career kept up to date: it pays for deals, files reviews and answers what their pages show."""
