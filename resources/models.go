// Package resources embeds the trained networks. Its folders embed the other data that the program ships with.
package resources

import (
	"embed"
	"io/fs"
)

//go:embed models
var models embed.FS

// Models holds NAME.safetensors and its manifest NAME.json for each trained network.
func Models() fs.FS {
	folder, _ := fs.Sub(models, "models") // fails only for an invalid name
	return folder
}
