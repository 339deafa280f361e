package train

import "puzzle-arena/solver/wend"

func init() { recipes[wend.Kind] = recipe{steps: 1600} }
