"""Each game's scene, in a package with the same name as the game's own."""
