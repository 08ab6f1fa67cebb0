"""The duel's pages: the pupils' sheet, the rules in pictures, the teacher's page and slides."""
