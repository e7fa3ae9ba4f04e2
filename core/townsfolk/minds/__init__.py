"""What answers questions: a language model, or the rehearsal's rules."""
