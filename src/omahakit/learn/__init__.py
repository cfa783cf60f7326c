"""Teaching the game: lessons, drills, questions from a night, the glossary and the coach."""
