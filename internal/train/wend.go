package train

import "puzzle-arena/solver/wend"

func init() { recipes[wend.Kind] = recipe{steps: 1600, conv: convRecipe{steps: 5000}} }
