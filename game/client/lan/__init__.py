"""Finding, dialling, hosting and taking over rooms on the network."""
