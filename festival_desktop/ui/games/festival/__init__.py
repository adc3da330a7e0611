"""The table of Festival!: the road and its stages, above every seat's troupe."""
