package clipboard

import (
	"encoding/binary"
	"slices"
)

const bmpFileHeader = 14

// bmpFromDIB puts a file's header before a bitmap as Windows' clipboard holds
// it, which some X11 bridges pass on as image/bmp too. Anything else is returned as it is.
func bmpFromDIB(dib []byte) []byte {
	const infoHeader, v5Header, bitFields = 40, 124, 3
	le := binary.LittleEndian
	if len(dib) < infoHeader || le.Uint32(dib) < infoHeader || le.Uint32(dib) > v5Header {
		return dib
	}
	header, depth, compression, colours := le.Uint32(dib), le.Uint16(dib[14:]), le.Uint32(dib[16:]), le.Uint32(dib[32:])
	if colours == 0 && depth <= 8 {
		colours = 1 << depth
	}
	pixelsAt := bmpFileHeader + header + 4*colours
	if header == infoHeader && compression == bitFields {
		pixelsAt += 3 * 4 // the masks, which longer headers include
	}
	file := le.AppendUint32([]byte("BM"), uint32(bmpFileHeader+len(dib)))
	file = le.AppendUint32(le.AppendUint32(file, 0), pixelsAt)
	return slices.Concat(file, dib)
}
