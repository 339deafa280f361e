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
	_             [10]byte
	PixelsAt      uint32
	Size          uint32
	Width, Height int32 // the height is negative if the top row comes first
	_             uint16
	Depth         uint16
	Compression   uint32
	_             [20]byte
}

// measureBMP reads the size of any variant, which bmp.DecodeConfig does not.
func measureBMP(r io.Reader) (image.Config, error) {
	const oldestSize = 12
	var header bmpHeader
	err := binary.Read(r, binary.LittleEndian, &header)
	width, height := int(header.Width), int(header.Height)
	if header.Size == oldestSize {
		width, height = width&0xFFFF, width>>16&0xFFFF
	}
	return image.Config{Width: width, Height: max(height, -height)}, err
}

func decodeBMP(file []byte) (image.Image, error) {
	const plainSize, withMasks = 40, 3
	var header bmpHeader
	end, err := binary.Decode(file, binary.LittleEndian, &header)
	switch {
	case err != nil || int64(len(file)) < int64(binary.LittleEndian.Uint32(file[2:])):
		return nil, io.ErrUnexpectedEOF
	case header.Size >= plainSize && header.Compression == withMasks && (header.Depth == 16 || header.Depth == 32):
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
	const sizeWithAlpha = 56
	width, height, step := int(header.Width), int(max(header.Height, -header.Height)), int(header.Depth/8)
	stride, channels := (width*step+3)&^3, 3
	if header.Size >= sizeWithAlpha {
		channels = 4
	}
	if len(masks) < 4*channels || int64(header.PixelsAt)+int64(stride*height) > int64(len(file)) {
		return nil, io.ErrUnexpectedEOF
	}
	picture := image.NewNRGBA(image.Rect(0, 0, width, height)) // an alpha that stays 0 throughout means opaque
	for channel := range channels {
		mask := binary.LittleEndian.Uint32(masks[4*channel:])
		shift := max(bits.TrailingZeros32(mask), bits.Len32(mask)-8) % 32
		var levels [256]byte
		for level := range mask>>shift + 1 {
			levels[level] = byte(level * 0xFF / max(mask>>shift, 1))
		}
		for y := range height {
			from, to := file[int(header.PixelsAt)+y*stride:], picture.Pix[y*picture.Stride:]
			if header.Height > 0 {
				to = picture.Pix[(height-1-y)*picture.Stride:]
			}
			for x := range width {
				pixel := uint32(binary.LittleEndian.Uint16(from[x*step:]))
				if step == 4 {
					pixel = binary.LittleEndian.Uint32(from[4*x:])
				}
				to[4*x+channel] = levels[byte(pixel&mask>>shift)]
			}
		}
	}
	return picture, nil
}
