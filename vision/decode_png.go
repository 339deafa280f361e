package vision

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"io"

	"github.com/klauspost/compress/flate"
)

// decodePNG takes a short cut for the PNG that nearly every screenshot is, and
// leaves all others, and every fault, to image/png.
func decodePNG(file []byte) (image.Image, error) {
	if picture := decodePlainPNG(file); picture != nil {
		return picture, nil
	}
	return png.Decode(bytes.NewReader(file))
}

// decodePlainPNG decodes 8-bit colour that is not interlaced, a pixel at a
// time rather than a byte. It returns nil for anything else.
func decodePlainPNG(file []byte) image.Image {
	const zlibHeader = 2
	header, packed := pngChunks(file)
	if len(header) != 13 || len(packed) < zlibHeader {
		return nil
	}
	width, height := int(binary.BigEndian.Uint32(header)), int(binary.BigEndian.Uint32(header[4:]))
	var step int
	switch string(header[8:]) { // depth, colour type, compression, filter, interlace
	case "\x08\x02\x00\x00\x00":
		step = 3
	case "\x08\x06\x00\x00\x00":
		step = 4
	default:
		return nil
	}
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	rows := flate.NewReader(bytes.NewReader(packed[zlibHeader:]))
	filtered := make([]byte, 1+width*step+1) // a spare byte, to load the last three as four
	above := bytes.Repeat(binary.LittleEndian.AppendUint32(nil, opaqueMask(step)), width)
	for y := range height {
		row := picture.Pix[y*picture.Stride:][:picture.Stride]
		if _, err := io.ReadFull(rows, filtered[:len(filtered)-1]); err != nil || filtered[0] > filterPaeth {
			return nil
		}
		unfilter(filtered[0], row, above, filtered[1:], step)
		above = row
	}
	return picture
}

// pngChunks returns the header and the packed pixels of a sound file that has no transparent colour.
func pngChunks(file []byte) (header, packed []byte) {
	const signature, overhead = 8, 12
	var parts [][]byte
	for rest := file[signature:]; len(rest) >= overhead; {
		size := int64(binary.BigEndian.Uint32(rest))
		if size > int64(len(rest)-overhead) || crc32.ChecksumIEEE(rest[4:8+size]) != binary.BigEndian.Uint32(rest[8+size:]) {
			break
		}
		switch data := rest[8 : 8+size]; string(rest[4:8]) {
		case "IHDR":
			if header != nil { // Decode has measured the first
				return nil, nil
			}
			header = data
		case "IDAT":
			parts = append(parts, data)
		case "tRNS":
			return nil, nil
		case "IEND":
			return header, bytes.Join(parts, nil)
		}
		rest = rest[size+overhead:]
	}
	return nil, nil
}

// The filters of a PNG's rows.
const (
	filterNone = iota
	filterSub
	filterUp
	filterAverage
	filterPaeth
)

// unfilter fills a row of four bytes a pixel from filtered pixels of step bytes.
// Most of a screenshot repeats the pixel above or to the left, and is copied a stretch at a time.
func unfilter(filter byte, row, above, filtered []byte, step int) {
	const stretch = 32 // pixels
	if filter == filterNone && step == 4 {
		copy(row, filtered)
		return
	}
	var unchanged [4 * stretch]byte
	var left, corner uint32
	le := binary.LittleEndian
	for len(row) > 0 {
		count := min(stretch, len(row)/4)
		out, top := row[:4*count], above[:4*count]
		switch flat := bytes.Equal(filtered[:step*count], unchanged[:step*count]); {
		case flat && (filter == filterUp || filter == filterPaeth && left == corner):
			copy(out, top)
		case flat && filter == filterSub && left != 0:
			for x := 0; x+4 <= len(out); x += 4 {
				le.PutUint32(out[x:x+4], left)
			}
		default:
			unfilterPixels(filter, out, top, filtered, step, left, corner)
		}
		left, corner = le.Uint32(out[len(out)-4:]), le.Uint32(top[len(top)-4:])
		row, above, filtered = row[len(out):], above[len(out):], filtered[step*count:]
	}
}

func unfilterPixels(filter byte, row, above, filtered []byte, step int, left, corner uint32) {
	opaque := opaqueMask(step)
	for x, at := 0, 0; x+4 <= len(row); x, at = x+4, at+step {
		top := binary.LittleEndian.Uint32(above[x : x+4])
		var guess uint32
		switch {
		case filter == filterSub, filter == filterPaeth && top == corner:
			guess = left
		case filter == filterUp, filter == filterPaeth && left == corner:
			guess = top
		case filter == filterPaeth:
			guess = paethGuess(left, top, corner)
		case filter == filterAverage:
			guess = left&top + (left^top)&0xFEFEFEFE>>1
		}
		change := binary.LittleEndian.Uint32(filtered[at : at+4])
		left, corner = ((guess&0x7F7F7F7F+change&0x7F7F7F7F)^(guess^change)&0x80808080)|opaque, top // four sums without carries
		binary.LittleEndian.PutUint32(row[x:x+4], left)
	}
}

// opaqueMask returns the alpha that pixels of three bytes are given.
func opaqueMask(step int) uint32 { return uint32(4-step) * 0xFF << 24 }

// paethGuess picks, for each channel, the neighbour nearest to left + top - corner.
func paethGuess(left, top, corner uint32) (guess uint32) {
	for shift := 0; shift < 32; shift += 8 {
		a, b, c := int32(left>>shift&0xFF), int32(top>>shift&0xFF), int32(corner>>shift&0xFF)
		offA, offB, offC := max(b-c, c-b), max(a-c, c-a), max(a+b-2*c, 2*c-a-b)
		if offB < offA {
			a, offA = b, offB
		}
		if offC < offA {
			a = c
		}
		guess |= uint32(a) << shift
	}
	return guess
}
