package train

import (
	"cmp"
	"os"
	"path/filepath"
)

// debianWordNet is where the package wordnet-base puts the database.
const debianWordNet = "/usr/share/wordnet"

func wordNetFolder() string { return cmp.Or(os.Getenv("WNSEARCHDIR"), debianWordNet) }

// wordData returns the folder that holds words/ and puzzles/, given that folder or words/ itself.
func wordData(path string) string {
	path = filepath.Clean(path)
	if filepath.Base(path) == "words" {
		return filepath.Dir(path)
	}
	return path
}
