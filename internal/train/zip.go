package train

import "puzzle-arena/solver/zip"

func init() { recipes[zip.Kind] = recipe{steps: 6000, width: 32} }
