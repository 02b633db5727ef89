"""Pure rules for text: letters, sounds, names of people, and the English of titles and descriptions."""
