package vision

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"regexp"
	"slices"

	"golang.org/x/image/tiff"
	"golang.org/x/image/webp"
)

// The limits on a picture's size, checked before its pixels are decoded.
const (
	maxPixels = 64_000_000 // 256 MB once decoded
	maxSide   = 32_000     // OpenCV warps nothing longer than 32,766
)

// SignatureSize is how many of a file's first bytes IsPicture needs, except to know an SVG.
const SignatureSize = 16

// A format is a kind of picture file. One that is known only to be refused by name has no decode.
type format struct {
	name      string
	signature func(head []byte) bool
	measure   func(io.Reader) (image.Config, error)
	decode    func([]byte) (image.Image, error)
	exif      func(file []byte) []byte // for a format whose decode leaves the orientation alone
}

var formats = []format{
	{
		name:      "PNG",
		signature: startsWith("\x89PNG"),
		measure:   png.DecodeConfig,
		decode:    decodePNG,
		exif:      pngExif,
	},
	{name: "JPEG", signature: startsWith("\xFF\xD8\xFF"), measure: jpeg.DecodeConfig, decode: decodeJPEG},
	{
		name:      "WebP",
		signature: startsWith("RIFF????WEBP"),
		measure:   webp.DecodeConfig,
		decode:    decodeWebP,
		exif:      webpExif,
	},
	{name: "GIF", signature: startsWith("GIF87a", "GIF89a"), measure: gif.DecodeConfig, decode: fromReader(gif.Decode)},
	{name: "BMP", signature: startsWith("BM???????????\x00?\x00"), measure: measureBMP, decode: decodeBMP},
	{
		name:      "TIFF",
		signature: startsWith("II*\x00", "MM\x00*"),
		measure:   tiff.DecodeConfig,
		decode:    fromReader(tiff.Decode),
		exif:      tiffExif,
	},
	{name: "AVIF", signature: startsWith("????ftypavif", "????ftypavis")},
	{name: "HEIC", signature: startsWith("????ftyphe", "????ftypmif1", "????ftypmsf1")},
	{name: "JPEG XL", signature: startsWith("\xFF\x0A", "\x00\x00\x00\x0CJXL ")},
	{name: "PDF", signature: startsWith("%PDF-")},
	{name: "SVG", signature: regexp.MustCompile(`^\x{FEFF}?\s*(?:<[?!][^>]*>\s*)*<svg`).Match},
}

// startsWith matches any of some patterns, in which "?" stands for any byte.
func startsWith(patterns ...string) func([]byte) bool {
	return func(head []byte) bool {
		return slices.ContainsFunc(patterns, func(pattern string) bool { return matches(head, pattern) })
	}
}

func matches(head []byte, pattern string) bool {
	if len(head) < len(pattern) {
		return false
	}
	for i := range len(pattern) {
		if pattern[i] != '?' && pattern[i] != head[i] {
			return false
		}
	}
	return true
}

func formatOf(head []byte) (format, bool) {
	for _, f := range formats {
		if f.signature(head) {
			return f, true
		}
	}
	return format{}, false
}

// IsPicture reports whether a file that starts with head is a picture, be it one that Decode refuses.
func IsPicture(head []byte) bool {
	_, ok := formatOf(head)
	return ok
}

// Decode brings a picture file to opaque 8-bit colour, upright, with its top left corner at (0, 0).
func Decode(file []byte) (*image.RGBA, error) {
	f, ok := formatOf(file)
	switch {
	case !ok:
		return nil, errors.New("this is not a picture; PNG, JPEG, WebP, GIF, BMP and TIFF are read")
	case f.decode == nil:
		return nil, fmt.Errorf("%s is not supported; save it as PNG or take a screenshot", f.name)
	}
	if err := f.checkSize(file); err != nil {
		return nil, err
	}

	decoded, err := f.decode(file)
	if err != nil {
		return nil, f.explain(err)
	}
	if decoded.Bounds().Empty() {
		return nil, fmt.Errorf("the %s has no pixels", f.name)
	}
	if f.exif == nil {
		return flatten(decoded), nil
	}
	return standUp(flatten(decoded), orientationIn(f.exif(file))), nil
}

// checkSize reads the header alone.
func (f format) checkSize(file []byte) error {
	size, err := f.measure(bytes.NewReader(file))
	switch {
	case err != nil:
		return f.explain(err)
	case size.Width <= 0 || size.Height <= 0:
		return fmt.Errorf("the %s has no pixels", f.name)
	case size.Width > maxSide || size.Height > maxSide || size.Width*size.Height > maxPixels:
		return fmt.Errorf("the picture is too large: %d×%d pixels, "+
			"and the limit is %d megapixels and %d pixels a side; crop it to the board",
			size.Width, size.Height, maxPixels/1_000_000, maxSide)
	}
	return nil
}

func (f format) explain(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("the %s file is cut off; save or copy it again", f.name)
	}
	return fmt.Errorf("the %s file is cut off, damaged or of a rare kind (%w); "+
		"save it again or take a screenshot", f.name, err)
}

func fromReader(decode func(io.Reader) (image.Image, error)) func([]byte) (image.Image, error) {
	return func(file []byte) (image.Image, error) { return decode(bytes.NewReader(file)) }
}
