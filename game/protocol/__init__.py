"""What clients and rooms say to each other, with or without a socket between them. docs/protocol.md describes it.

These structs are the wire's own. Tags are spelled out, so renaming a class changes no message.
"""
