"""Festival!: gather musicians along the road, perform them in sets, and take the stage four times."""
