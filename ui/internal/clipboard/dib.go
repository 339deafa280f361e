package clipboard

import (
	"encoding/binary"
	"slices"
)

// The sizes of a BMP file's header, and of the shortest and the longest header of the bitmap that follows it.
const (
	bmpFileHeader = 14
	infoHeader    = 40
	v5Header      = 124
)

// bmpFromDIB puts a file's header before a bitmap as Windows' clipboard holds
// it, which some X11 bridges pass on as image/bmp too. Anything else is returned as it is.
func bmpFromDIB(dib []byte) []byte {
	if len(dib) < infoHeader {
		return dib
	}
	le := binary.LittleEndian
	header := le.Uint32(dib)
	if header < infoHeader || header > v5Header {
		return dib
	}

	depth := le.Uint16(dib[14:])
	compression := le.Uint32(dib[16:])
	colours := le.Uint32(dib[32:])
	if colours == 0 && depth <= 8 {
		colours = 1 << depth
	}
	pixelsAt := bmpFileHeader + header + 4*colours
	const bitFields = 3
	if header == infoHeader && compression == bitFields {
		pixelsAt += 3 * 4 // the masks, which longer headers include
	}

	file := []byte("BM")
	file = le.AppendUint32(file, uint32(bmpFileHeader+len(dib)))
	file = le.AppendUint32(file, 0) // reserved
	file = le.AppendUint32(file, pixelsAt)
	return slices.Concat(file, dib)
}
