package vision

import (
	"bytes"
	"encoding/binary"
	"image"
)

// A camera stores its pixels as the sensor lay, and says in an EXIF tag how to stand them up.

// tiffExif returns the file: EXIF data has the form of a TIFF.
func tiffExif(file []byte) []byte { return file }

func webpExif(file []byte) []byte {
	const signature, header = 12, 8
	for rest := file[signature:]; len(rest) >= header; {
		end := header + int64(binary.LittleEndian.Uint32(rest[4:]))
		if end > int64(len(rest)) {
			break
		}
		if string(rest[:4]) == "EXIF" {
			return rest[header:end]
		}
		rest = rest[min(end+end%2, int64(len(rest))):] // chunks are padded to an even size
	}
	return nil
}

// orientationIn returns the orientation tag of some EXIF data, or 0 if it has none.
func orientationIn(exif []byte) int {
	const (
		header, entrySize = 8, 12
		tag, valueAt      = 0x0112, 8
	)
	exif = bytes.TrimPrefix(exif, []byte("Exif\x00\x00")) // JPEG's heading, which some programs keep
	if len(exif) < header {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := exif[min(int64(order.Uint32(exif[4:])), int64(len(exif))):]
	if len(directory) < 2 {
		return 0
	}
	entries := directory[2:]
	for range min(int(order.Uint16(directory)), len(entries)/entrySize) {
		if order.Uint16(entries) == tag {
			return int(order.Uint16(entries[valueAt:]))
		}
		entries = entries[entrySize:]
	}
	return 0
}

// reorientations holds, by the value of the tag, how the stored pixels are mirrored and then transposed.
var reorientations = map[int]struct{ across, down, transposed bool }{
	2: {across: true},
	3: {across: true, down: true},
	4: {down: true},
	5: {transposed: true},
	6: {down: true, transposed: true},
	7: {across: true, down: true, transposed: true},
	8: {across: true, transposed: true},
}

// standUp returns a picture as its orientation says that it is to be shown.
func standUp(img *image.RGBA, orientation int) *image.RGBA {
	how, needed := reorientations[orientation]
	if !needed {
		return img
	}
	size := img.Rect.Size()
	bounds := image.Rectangle{Max: size}
	if how.transposed {
		bounds.Max = image.Pt(size.Y, size.X)
	}
	out := image.NewRGBA(bounds)
	for y := range size.Y {
		for x := range size.X {
			to := image.Pt(x, y)
			if how.across {
				to.X = size.X - 1 - x
			}
			if how.down {
				to.Y = size.Y - 1 - y
			}
			if how.transposed {
				to = image.Pt(to.Y, to.X)
			}
			out.SetRGBA(to.X, to.Y, img.RGBAAt(x, y))
		}
	}
	return out
}
