package vision

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/png"
	"io"
	"iter"
	"slices"
)

const pngSignatureSize = 8

// The places in a PNG's IHDR chunk.
const (
	pngDepthAt      = 8
	pngColourTypeAt = 9
	pngInterlaceAt  = 12
)

// pngChunks yields the name and the data of each whole chunk.
func pngChunks(file []byte) iter.Seq2[string, []byte] {
	const header, checksum = 8, 4
	return func(yield func(string, []byte) bool) {
		for rest := file[pngSignatureSize:]; len(rest) >= header; {
			end := header + int64(binary.BigEndian.Uint32(rest))
			if end+checksum > int64(len(rest)) || !yield(string(rest[4:header]), rest[header:end]) {
				return
			}
			rest = rest[end+checksum:]
		}
	}
}

// pngChunk returns the data of the first chunk of a name, or nil.
func pngChunk(file []byte, wanted string) []byte {
	for name, data := range pngChunks(file) {
		if name == wanted {
			return data
		}
	}
	return nil
}

func pngExif(file []byte) []byte { return pngChunk(file, "eXIf") }

// decodePNG halves a 16-bit picture on its way into the decoder, where the largest would take 512 MB.
// Its header has been measured.
func decodePNG(file []byte) (image.Image, error) {
	header := pngChunk(file, "IHDR")
	deep := len(header) > pngInterlaceAt && header[pngDepthAt] == 16 && header[pngInterlaceAt] == 0
	if !deep || pngChunk(file, "tRNS") != nil || pngChunk(file, "IEND") == nil {
		return png.Decode(bytes.NewReader(file))
	}
	narrowed, into := io.Pipe()
	defer narrowed.Close()
	go func() { into.CloseWithError(writeNarrowedPNG(into, file)) }()
	return png.Decode(narrowed)
}

// writeNarrowedPNG writes a 16-bit PNG as an 8-bit one. A filter works on each byte of a
// sample by itself, so the high bytes of a filtered row are a filtered row too.
func writeNarrowedPNG(w io.Writer, file []byte) error {
	header := slices.Clone(pngChunk(file, "IHDR"))
	header[pngDepthAt] = 8
	if _, err := w.Write(file[:pngSignatureSize]); err != nil {
		return err
	}
	if _, err := (chunkWriter{to: w, name: "IHDR"}).Write(header); err != nil {
		return err
	}

	var packed []io.Reader
	for name, data := range pngChunks(file) {
		if name == "IDAT" {
			packed = append(packed, bytes.NewReader(data))
		}
	}
	rows, err := zlib.NewReader(io.MultiReader(packed...))
	if err != nil {
		return err
	}
	chunks := bufio.NewWriterSize(chunkWriter{to: w, name: "IDAT"}, 1<<16)
	if err := narrowRows(chunks, rows, header); err != nil {
		return err
	}
	if err := chunks.Flush(); err != nil {
		return err
	}
	_, err = chunkWriter{to: w, name: "IEND"}.Write(nil)
	return err
}

// narrowRows writes the high bytes of some rows, each after the byte that names its filter, as a zlib stream.
func narrowRows(w io.Writer, rows io.Reader, header []byte) error {
	samples := map[byte]int{0: 1, 2: 3, 4: 2, 6: 4}[header[pngColourTypeAt]]
	width := int(binary.BigEndian.Uint32(header))
	height := binary.BigEndian.Uint32(header[4:])

	packer, _ := zlib.NewWriterLevel(w, zlib.NoCompression) // fails only on an unknown level
	row := make([]byte, 1+2*samples*width)
	for range height {
		if _, err := io.ReadFull(rows, row); err != nil {
			return err
		}
		if _, err := packer.Write(row[:1+len(narrow(row[1:]))]); err != nil {
			return err
		}
	}
	if _, err := io.CopyN(io.Discard, rows, 1); err != nil && !errors.Is(err, io.EOF) { // the end has the checksum
		return err
	}
	return packer.Close()
}

// A chunkWriter makes a PNG chunk of each write.
type chunkWriter struct {
	to   io.Writer
	name string
}

func (c chunkWriter) Write(data []byte) (int, error) {
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(data)))
	chunk = append(append(chunk, c.name...), data...)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
	_, err := c.to.Write(chunk)
	return len(data), err
}
