package vision

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"

	"gocv.io/x/gocv"
)

// OpenCV decodes where it is several times faster than Go, or knows more
// variants. It aborts the process on a huge size, so Decode has measured the
// picture by now, and it is lenient or noisy about a cut-off file, so that is checked here.

// decodeJPEG also turns the picture as its EXIF tag says.
func decodeJPEG(file []byte) (image.Image, error) {
	const startOfScan, endOfImage = "\xFF\xDA", "\xFF\xD9"
	at := 2 // segments are skipped whole, since a thumbnail in one has markers of its own
	for at+4 <= len(file) && file[at] == 0xFF && string(file[at:at+2]) != startOfScan {
		if file[at+1] == 0xFF { // padding
			at++
		} else {
			at += 2 + int(binary.BigEndian.Uint16(file[at+2:]))
		}
	}
	if at > len(file) || !bytes.Contains(file[at:], []byte(endOfImage)) {
		return nil, io.ErrUnexpectedEOF
	}
	return decodeWithOpenCV(file, gocv.IMReadColor)
}

func decodeWebP(file []byte) (image.Image, error) {
	const (
		minSize    = 32 // OpenCV asserts that this much is there
		riffHeader = 8  // which the size that a file declares leaves out
	)
	declared := riffHeader + int64(binary.LittleEndian.Uint32(file[4:]))
	if int64(len(file)) < max(declared, minSize) {
		return nil, io.ErrUnexpectedEOF
	}
	return decodeWithOpenCV(file, gocv.IMReadUnchanged)
}

func decodeWithOpenCV(file []byte, flags gocv.IMReadFlag) (image.Image, error) {
	decoded, err := gocv.IMDecode(file, flags)
	if err != nil {
		return nil, err
	}
	defer decoded.Close()
	if decoded.Empty() || decoded.Type() != gocv.MatTypeCV8UC3 && decoded.Type() != gocv.MatTypeCV8UC4 {
		return nil, errors.New("its pixels cannot be decoded")
	}

	bounds := image.Rect(0, 0, decoded.Cols(), decoded.Rows())
	pixels := make([]byte, 4*bounds.Dx()*bounds.Dy())
	target, err := gocv.NewMatFromBytes(bounds.Dy(), bounds.Dx(), gocv.MatTypeCV8UC4, pixels) // a view, not a copy
	if err != nil {
		return nil, err
	}
	defer target.Close()
	if decoded.Channels() == 3 {
		gocv.CvtColor(decoded, &target, gocv.ColorBGRToRGBA)
	} else {
		gocv.CvtColor(decoded, &target, gocv.ColorBGRAToRGBA)
	}
	return &image.NRGBA{Pix: pixels, Stride: 4 * bounds.Dx(), Rect: bounds}, nil
}
