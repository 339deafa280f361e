// Package imaging applies OpenCV's operations to Go pictures, without copying
// them. A failed OpenCV assertion kills the process, so sizes are checked here.
package imaging

import (
	"image"
	"image/color"
	"runtime"

	"gocv.io/x/gocv"

	"puzzle-arena/internal/marks/paint"
)

// maxWarpSide is the longest side that OpenCV's warps accept.
const maxWarpSide = 1<<15 - 2

// wrap returns a matrix that shares the picture's pixels.
func wrap(img *image.RGBA) gocv.Mat {
	size := img.Rect.Size()
	if img.Stride != 4*size.X {
		img = paint.Crop(img, img.Rect) // OpenCV is given no stride, so the rows must be packed
	}
	mat, _ := gocv.NewMatFromBytes(size.Y, size.X, gocv.MatTypeCV8UC4, img.Pix) // fails only on an empty picture
	return mat
}

// An operation writes what it makes of one matrix into another.
type operation func(from gocv.Mat, to *gocv.Mat)

// apply runs an operation from part of a picture into a new one. OpenCV keeps
// a destination that has the right size, so it writes straight into Go's memory.
func apply(img *image.RGBA, part image.Rectangle, size image.Point, op operation) *image.RGBA {
	out := image.NewRGBA(image.Rect(0, 0, max(size.X, 0), max(size.Y, 0)))
	part = part.Add(img.Rect.Min).Intersect(img.Rect)
	if part.Empty() || out.Rect.Empty() {
		return out
	}

	whole := wrap(img)
	to := wrap(out)
	from := whole.Region(part.Sub(img.Rect.Min))
	op(from, &to)
	release(&from, &to, &whole)
	runtime.KeepAlive(img)
	return out
}

func release(mats ...*gocv.Mat) {
	for _, mat := range mats {
		_ = mat.Close() // never fails
	}
}

func all(img *image.RGBA) image.Rectangle { return image.Rectangle{Max: img.Rect.Size()} }

// Halve averages each two by two pixels, and drops an odd row or column.
func Halve(img *image.RGBA) *image.RGBA {
	half := img.Rect.Size().Div(2)
	return apply(img, image.Rectangle{Max: half.Mul(2)}, half, func(from gocv.Mat, to *gocv.Mat) {
		gocv.Resize(from, to, half, 0, 0, gocv.InterpolationArea)
	})
}

// Resize scales a picture, averaging where it shrinks.
func Resize(img *image.RGBA, size image.Point) *image.RGBA {
	return resize(img, all(img), size, gocv.InterpolationLinear)
}

// Zoom is Resize for the eye: it takes a part of the picture, and enlarges more sharply.
func Zoom(img *image.RGBA, part image.Rectangle, size image.Point) *image.RGBA {
	return resize(img, part.Sub(img.Rect.Min), size, gocv.InterpolationCubic)
}

func resize(img *image.RGBA, part image.Rectangle, size image.Point, enlarging gocv.InterpolationFlags) *image.RGBA {
	method := enlarging
	if size.X < part.Dx() {
		method = gocv.InterpolationArea
	}
	return apply(img, part, size, func(from gocv.Mat, to *gocv.Mat) {
		gocv.Resize(from, to, size, 0, 0, method)
	})
}

// Warp returns a picture whose pixel (x, y) comes from where a homography takes it, or
// has the colour outside if that is off the picture. Pixel centres are whole numbers.
func Warp(img *image.RGBA, homography Homography, size image.Point, outside color.RGBA) *image.RGBA {
	const (
		inverseMap = 16 // OpenCV's WARP_INVERSE_MAP
		flags      = gocv.InterpolationLinear | inverseMap
	)
	matrix := gocv.NewMatWithSize(3, 3, gocv.MatTypeCV64F)
	defer release(&matrix)
	for i, value := range homography {
		matrix.SetDoubleAt(i/3, i%3, value)
	}
	outside.R, outside.B = outside.B, outside.R // gocv takes the channels to be BGRA
	return apply(img, image.Rect(0, 0, maxWarpSide, maxWarpSide), size, func(from gocv.Mat, to *gocv.Mat) {
		gocv.WarpPerspectiveWithParams(from, to, matrix, size, flags, gocv.BorderConstant, outside)
	})
}

// Mean replaces each pixel with the mean of the square around it.
func Mean(img *image.RGBA, side int) *image.RGBA {
	return apply(img, all(img), img.Rect.Size(), func(from gocv.Mat, to *gocv.Mat) {
		gocv.Blur(from, to, image.Pt(side, side))
	})
}

// Blur applies a Gaussian blur.
func Blur(img *image.RGBA, sigma float64) *image.RGBA {
	return apply(img, all(img), img.Rect.Size(), func(from gocv.Mat, to *gocv.Mat) {
		gocv.GaussianBlur(from, to, image.Point{}, sigma, sigma, gocv.BorderReplicate)
	})
}

// Recompress returns the picture as it comes back from a JPEG file of a quality up to 100.
func Recompress(img *image.RGBA, quality int) *image.RGBA {
	return apply(img, all(img), img.Rect.Size(), func(from gocv.Mat, to *gocv.Mat) {
		bgr := gocv.NewMat()
		defer release(&bgr)
		from.CopyTo(to) // the result, should the codec fail
		gocv.CvtColor(from, &bgr, gocv.ColorRGBAToBGR)
		file, err := gocv.IMEncodeWithParams(gocv.JPEGFileExt, bgr, []int{gocv.IMWriteJpegQuality, quality})
		if err != nil {
			return
		}
		defer file.Close()

		decoded, err := gocv.IMDecode(file.GetBytes(), gocv.IMReadColor)
		if err != nil {
			return
		}
		defer release(&decoded)
		if !decoded.Empty() {
			gocv.CvtColor(decoded, to, gocv.ColorBGRToRGBA)
		}
	})
}
