package vision

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"math/bits"

	"gocv.io/x/gocv"
	"golang.org/x/image/bmp"
)

// A bmpHeader is the start of a BMP file, as far as it is needed here.
type bmpHeader struct {
	_             [2]byte
	FileSize      uint32
	_             [4]byte
	PixelsAt      uint32
	Size          uint32
	Width, Height int32 // the height is negative if the top row comes first
	_             uint16
	Depth         uint16
	Compression   uint32
	_             [20]byte
}

// The sizes of the versions of the header.
const (
	bmpOldestSize = 12 // its width and height have 16 bits each
	bmpPlainSize  = 40
	bmpAlphaSize  = 56 // the first with a mask for alpha
)

// hasMasks reports whether masks after the header say where in a pixel the channels lie.
func (h bmpHeader) hasMasks() bool {
	const bitFields = 3
	return h.Size >= bmpPlainSize && h.Compression == bitFields && (h.Depth == 16 || h.Depth == 32)
}

// measureBMP reads the size of any variant, which bmp.DecodeConfig does not.
func measureBMP(r io.Reader) (image.Config, error) {
	var header bmpHeader
	err := binary.Read(r, binary.LittleEndian, &header)
	width, height := int(header.Width), int(header.Height)
	if header.Size == bmpOldestSize {
		width, height = width&0xFFFF, width>>16&0xFFFF
	}
	return image.Config{Width: width, Height: max(height, -height)}, err
}

func decodeBMP(file []byte) (image.Image, error) {
	var header bmpHeader
	end, err := binary.Decode(file, binary.LittleEndian, &header)
	if err != nil || int64(len(file)) < int64(header.FileSize) {
		return nil, io.ErrUnexpectedEOF
	}
	if header.hasMasks() {
		return decodeMaskedBMP(file, header, file[end:])
	}
	picture, err := bmp.Decode(bytes.NewReader(file))
	if errors.Is(err, bmp.ErrUnsupported) { // run lengths, and the oldest header
		return decodeWithOpenCV(file, gocv.IMReadColor)
	}
	return picture, err
}

// decodeMaskedBMP reads the form that Windows puts screenshots on the clipboard
// in, whose channels lie where masks say. Neither library honours them.
func decodeMaskedBMP(file []byte, header bmpHeader, masks []byte) (image.Image, error) {
	width := int(header.Width)
	height := int(max(header.Height, -header.Height))
	pixelSize := int(header.Depth / 8)
	stride := (width*pixelSize + 3) &^ 3 // rows are padded to four bytes
	channels := 3
	if header.Size >= bmpAlphaSize {
		channels = 4
	}
	if len(masks) < 4*channels || int64(header.PixelsAt)+int64(stride*height) > int64(len(file)) {
		return nil, io.ErrUnexpectedEOF
	}

	picture := image.NewNRGBA(image.Rect(0, 0, width, height)) // an alpha that stays 0 throughout means opaque
	for channel := range channels {
		field := newBitField(binary.LittleEndian.Uint32(masks[4*channel:]))
		for y := range height {
			row := y
			if header.Height > 0 {
				row = height - 1 - y
			}
			from := file[int(header.PixelsAt)+y*stride:]
			to := picture.Pix[row*picture.Stride:]
			for x := range width {
				pixel := uint32(binary.LittleEndian.Uint16(from[x*pixelSize:]))
				if pixelSize == 4 {
					pixel = binary.LittleEndian.Uint32(from[4*x:])
				}
				to[4*x+channel] = field.level(pixel)
			}
		}
	}
	return picture, nil
}

// A bitField is the bits of a pixel that hold one channel. Only the highest eight count.
type bitField struct {
	mask   uint32
	shift  int
	levels [256]byte // each value, scaled to reach 255
}

func newBitField(mask uint32) *bitField {
	f := &bitField{mask: mask}
	f.shift = max(bits.TrailingZeros32(mask), bits.Len32(mask)-8) % 32
	largest := mask >> f.shift
	for value := range largest + 1 {
		f.levels[value] = byte(value * 0xFF / max(largest, 1))
	}
	return f
}

func (f *bitField) level(pixel uint32) byte { return f.levels[byte(pixel&f.mask>>f.shift)] }
