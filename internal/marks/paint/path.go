package paint

import (
	"strconv"
	"strings"
	"unicode"
)

// Path returns the shape of SVG path data that keeps to the commands M, L, H, V, C and Z,
// each written out. The data is the program's own, so a fault in it is a panic.
func Path(data string) Shape {
	var shape Shape
	var pen Point
	for data != "" {
		end := strings.IndexFunc(data[1:]+"Z", unicode.IsLetter) + 1
		command, n := data[0], numbers(data[1:end])
		data = data[end:]
		if command == 'M' {
			shape = append(shape, nil)
		}
		line := shape[len(shape)-1]
		switch command {
		case 'M', 'L':
			line = append(line, Pt(n[0], n[1]))
		case 'H':
			line = append(line, Pt(n[0], pen.Y))
		case 'V':
			line = append(line, Pt(pen.X, n[0]))
		case 'C':
			line = line.curveTo(Pt(n[0], n[1]), Pt(n[2], n[3]), Pt(n[4], n[5]))
		case 'Z':
			line = append(line, line[0])
		default:
			panic("paint: unknown path command " + string(command))
		}
		shape[len(shape)-1], pen = line, line[len(line)-1]
	}
	return shape
}

func numbers(text string) []float64 {
	var numbers []float64
	for field := range strings.FieldsSeq(text) {
		number, err := strconv.ParseFloat(field, 64)
		if err != nil {
			panic(err)
		}
		numbers = append(numbers, number)
	}
	return numbers
}

// curveTo extends the line by a cubic Bézier curve.
func (l Line) curveTo(b, c, d Point) Line {
	const steps = 10
	a := l[len(l)-1]
	for i := 1; i <= steps; i++ {
		t := float64(i) / steps
		ab, bc, cd := a.Towards(b, t), b.Towards(c, t), c.Towards(d, t)
		l = append(l, ab.Towards(bc, t).Towards(bc.Towards(cd, t), t))
	}
	return l
}
