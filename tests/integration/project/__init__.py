"""What both apps share: API conventions, limits, the admin, metrics and clean-up."""
