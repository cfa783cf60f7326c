"""Each kind of question, put about given cards or chips. Every answer is worked out."""
