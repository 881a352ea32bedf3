"""Mailboxes and messages, through the standard library: who wrote, and what they wrote themselves."""
