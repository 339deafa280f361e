package games

// All is the former name of Grids.
var All = Grids

// Find is the former name of FindGrid.
var Find = FindGrid
