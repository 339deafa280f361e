package train

import "puzzle-arena/solver/patches"

func init() { recipes[patches.Kind] = recipe{steps: 12000} }
