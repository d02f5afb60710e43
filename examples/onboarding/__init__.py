"""Onboarding a tenant, and rolling that back."""
