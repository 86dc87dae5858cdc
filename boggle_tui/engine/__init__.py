"""Rules and search. Standard library only: no files, terminal, clock or global random."""
