"""What is known of words: wordplay, sounds, look-ups and meaning."""
