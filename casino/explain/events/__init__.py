"""The statements about dealing and scoring, which event_explanations.py puts under headings."""
