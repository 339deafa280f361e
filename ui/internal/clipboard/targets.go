//go:build !windows && !darwin

package clipboard

import (
	"bytes"
	"slices"
	"strings"
)

const pngType = "image/png"

// The targets, which are the formats that a clipboard's owner may offer, best first.
var (
	// PNG leads since it is lossless and quick to hand over.
	pictureTypes = []string{
		pngType, "image/bmp", "image/x-bmp", "image/x-MS-bmp", "image/tiff",
		"image/jpeg", "image/jpg", "image/webp", "image/gif",
	}
	fileTypes = []string{"text/uri-list", "x-special/gnome-copied-files"}
	textTypes = []string{"UTF8_STRING", "text/plain;charset=utf-8", "text/plain", "STRING", "TEXT"}
	// refusedTypes are read so that the user is told what is wrong with them.
	refusedTypes = []string{"image/heic", "image/heif", "image/avif", "image/svg+xml", "application/pdf"}
)

// An offer is the clipboard as its owner presents it.
type offer struct {
	targets []string
	fetch   func(target string) ([]byte, error)
}

// read fetches the best picture and the best text.
func (o offer) read(r request) (Content, error) {
	picture, err := o.best(pictureTypes)
	if err != nil || r.pictureOnly {
		return Content{Picture: picture}, err
	}
	if len(picture) > 0 {
		text, err := o.best(textTypes)
		return Content{Picture: picture, Text: string(text)}, err
	}

	text, err := o.best(slices.Concat(fileTypes, textTypes))
	if err != nil || len(text) > 0 {
		return Content{Text: string(text)}, err
	}
	picture, err = o.best(refusedTypes)
	return Content{Picture: picture}, err
}

// best fetches the first of the wanted targets that is on offer and proves to hold something.
func (o offer) best(wanted []string) ([]byte, error) {
	for _, target := range wanted {
		if !slices.Contains(o.targets, target) {
			continue
		}
		data, err := o.fetch(target)
		if err != nil {
			return nil, err
		}
		if strings.HasSuffix(target, "bmp") {
			data = bmpFromDIB(data)
		}
		if len(bytes.TrimSpace(data)) > 0 {
			return data, nil
		}
	}
	return nil, nil
}
