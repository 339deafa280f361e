package uciclient

import "testing"

func FuzzParseInfo(f *testing.F) {
	f.Add("info depth 7 seldepth 9 multipv 1 score cp -31 upperbound nodes 4096 pv e2e4 e7e5")
	f.Add("info score mate -2 string pv")
	f.Fuzz(func(t *testing.T, line string) {
		if info, ok := parseInfo(line, Info{}); ok && len(info.PV) == 0 {
			t.Errorf("%q gives a best line without a move", line)
		}
	})
}
