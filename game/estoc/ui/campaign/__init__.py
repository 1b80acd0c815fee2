"""The screens of campaigns and feuds."""
