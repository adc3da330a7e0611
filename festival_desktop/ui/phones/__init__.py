"""What phones show: the same pieces as on the table, laid out and painted in a process of its own."""
