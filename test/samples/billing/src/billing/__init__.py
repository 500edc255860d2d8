"""Invoices, in cents."""
