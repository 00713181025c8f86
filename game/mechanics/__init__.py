"""Keywords, designations and card types that have rules of their own (702, 709-731)."""
