// Does nothing, as the yardstick for start-up.
