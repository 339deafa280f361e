package vision

import (
	"encoding/binary"
	"image"
	"image/draw"
)

// flatten makes a decoded picture opaque, reusing its pixels where it can.
func flatten(decoded image.Image) *image.RGBA {
	bounds := image.Rectangle{Max: decoded.Bounds().Size()}
	out := &image.RGBA{Stride: 4 * bounds.Dx(), Rect: bounds}
	premultiplied := true
	switch picture := decoded.(type) {
	case *image.NRGBA:
		out.Pix = picture.Pix
		premultiplied = false
	case *image.RGBA:
		out.Pix = picture.Pix
	case *image.NRGBA64:
		out.Pix = narrow(picture.Pix)
		premultiplied = false
	case *image.RGBA64:
		out.Pix = narrow(picture.Pix)
	default:
		out = image.NewRGBA(bounds)
		draw.Draw(out, bounds, decoded, decoded.Bounds().Min, draw.Src)
	}

	every, some := alphaBits(out.Pix)
	switch {
	case every == 0xFF: // opaque already
	case some == 0: // a channel that was never filled in, as in many a BMP
		for i := 3; i < len(out.Pix); i += 4 {
			out.Pix[i] = 0xFF
		}
	default:
		composite(out.Pix, premultiplied, backdrop(out.Pix, premultiplied))
	}
	return out
}

// narrow keeps the high byte of each 16-bit sample, in place: a copy of the largest picture would take 256 MB more.
func narrow(samples []byte) []byte {
	for i := range len(samples) / 2 {
		samples[i] = samples[2*i]
	}
	return samples[:len(samples)/2]
}

// alphaBits returns the bits that are set in every pixel's alpha, and those set in some.
func alphaBits(pixels []byte) (every, some byte) {
	and, or := ^uint64(0), uint64(0)
	for ; len(pixels) >= 8; pixels = pixels[8:] { // two pixels at a time
		pair := binary.LittleEndian.Uint64(pixels)
		and &= pair
		or |= pair
	}
	every = byte(and>>24) & byte(and>>56)
	some = byte(or>>24) | byte(or>>56)
	if len(pixels) > 0 {
		every &= pixels[3]
		some |= pixels[3]
	}
	return every, some
}

// backdrop returns white, or black where the picture is light ink on nothing.
// A window with a shadow or round corners is mostly opaque, and is no ink.
func backdrop(pixels []byte, premultiplied bool) (grey uint32) {
	const (
		stride          = 4 * 7 // bytes: every seventh pixel is enough
		lightPercent    = 60    // brighter ink than this would be faint on white
		maxCoverPercent = 40    // ink leaves most of a picture clear
		lightPerDark    = 4     // dark ink would be lost on black, so there must be little of it
	)
	var samples, cover, light, dark int
	for i := 0; i+3 < len(pixels); i += stride {
		alpha := int(pixels[i+3])
		brightness := (int(pixels[i]) + 2*int(pixels[i+1]) + int(pixels[i+2])) / 4
		if !premultiplied {
			brightness = brightness * alpha / 0xFF
		}
		samples++
		cover += alpha
		if 100*brightness > lightPercent*alpha {
			light += alpha
		} else {
			dark += alpha
		}
	}

	mostlyClear := cover < samples*0xFF*maxCoverPercent/100
	if mostlyClear && light > lightPerDark*dark {
		return 0
	}
	return 0xFF
}

// composite lays the pixels over a plain grey.
func composite(pixels []byte, premultiplied bool, grey uint32) {
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		alpha := uint32(pixels[3])
		if alpha == 0xFF {
			continue
		}
		weight := alpha
		if premultiplied {
			weight = 0xFF
		}
		for c := range 3 {
			mixed := uint32(pixels[c])*weight + grey*(0xFF-alpha)
			pixels[c] = byte(min((mixed+0x7F)/0xFF, 0xFF))
		}
		pixels[3] = 0xFF
	}
}
