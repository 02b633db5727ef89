"""From a text to the likeliest few meanings of each sentence."""
