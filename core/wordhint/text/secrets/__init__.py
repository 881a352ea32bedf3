"""Passwords and other secrets, which are never counted or suggested."""
