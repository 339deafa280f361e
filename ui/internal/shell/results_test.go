package shell

import "testing"

func TestAShareTextIsRecordedWhereverItIsPasted(t *testing.T) {
	f := newFixture(t, t.TempDir())
	f.paste(tango)
	f.Host.Window.Canvas().Focus(f.play.field)
	for _, step := range [][2]string{
		{"Queens #2 | 1:07\nlnkd.in/queens.", "Recorded Queens #2: 1:07."},
		{"Queens #2 | 1:07\nZip #3 | 0:20", "Recorded 1 result, 1 known already."},
		{"Zip #90000 | 0:20", "has not come out yet"},
	} {
		f.paste(step[0])
		f.Expect(step[1])
	}
	if len(f.Entries()) != 2 || f.play.field.Text != "" || f.play.away {
		t.Errorf("the history has %d entries, and the field %q", len(f.Entries()), f.play.field.Text)
	}
}
