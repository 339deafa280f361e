package daily

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

// forms holds share texts, each with what it says.
var forms = [][2]string{
	{"Queens #512 | 2:09 with no hints\nFirst 👑s: 🟩 🟦 🟥\nlnkd.in/queens.", "Queens #512 2:09 no hints"},
	{"Tango #301 | 0:51 with no mistakes & 2 hints\nFirst 5 placements:\n🟨1️⃣2️⃣🟨🟨🟨\nlnkd.in/tango.",
		"Tango #301 0:51 no mistakes · 2 hints"},
	{"Zip #77 | 0:19 🏁\nWith no hints & 1 backtrack\nlnkd.in/zip.", "Zip #77 0:19 no hints · 1 backtrack"},
	{"Zip #77 | 0:19 and flawless 🏁\nWith 6 backtracks 🛑", "Zip #77 0:19 flawless · 6 backtracks"},
	{"Mini Sudoku #40 | 1:02:33 ✏️\nThe classic game.\nlnkd.in/minisudoku.", "Mini Sudoku #40 1:02:33"},
	{"Patches #9 | 0:40 🧶\nWith 3 redraws\nlnkd.in/patches", "Patches #9 0:40 3 redraws"},
	{"Wend #12 | 10:00 🌀 lnkd.in/wend.", "Wend #12 10:00"},
	{"CrossClimb #600 | 1:20\nFill order: 2️⃣ 1️⃣ ⬆️ ⬇️ 🪜", "Crossclimb #600 1:20"},
	{"Sumbreak #3 | 0:59\nlnkd.in/sumbreak.", "Sumbreak #3 0:59"},
	{"Queens #512\n2:09 👑\nlnkd.in/queens.", "Queens #512 2:09"},
	{"Queens #512 2:09 lnkd.in/queens.", "Queens #512 2:09"},
	{"Zip #77\n0:19\nNo hints", "Zip #77 0:19 no hints"},
	{"> **Queens \\#1,000** \\| 2:09\n> [lnkd.in/queens](https://lnkd.in/queens)", "Queens #1000 2:09"},
	{"Queens #512 | 2:09\n🏅 I beat a star's 3:30!\n#AreYouSmarterThanaCEO", "Queens #512 2:09"},
	{"Tango n.º 301 | 0:51 y sin fallos", "Tango #301 0:51"},
	{"Queens Nr. 1.001 | 2:09 und fehlerfrei", "Queens #1001 2:09"},
	{"Queens n. 512 | 2:09", "Queens #512 2:09"},
	{"Queens n°1 002 | 2:09", "Queens #1002 2:09"},
	{"Pinpoint #700 | 2 guesses\n1️⃣  | 9% match\n2️⃣  | 100% match 📌", "Pinpoint #700 2 guesses"},
	{"Pinpoint #700 | 1 guess with no mistakes\n1️⃣ | 100% match 📌", "Pinpoint #700 1 guess no mistakes"},
	{"Pinpoint #700 | 3 pogingen", "Pinpoint #700 3 guesses"},
	{"Pinpoint #700\n🤔 🤔 📌 ⬜ ⬜ (3/5)", "Pinpoint #700 3 guesses"},
	{"Pinpoint #700\n🤔 🤔 🤔 🤔 🤔 (X/5)", "Pinpoint #700 missed"},
	{"Pinpoint #700\n4️⃣ | 100% match 📌", "Pinpoint #700 4 guesses"},
	{"Pinpoint #700\n1️⃣ | 1% match\n2️⃣ | 2% match\n3️⃣ | 3% match\n4️⃣ | 4% match\n5️⃣ | 5% match",
		"Pinpoint #700 missed"},
	{"Pinpoint #700" + strings.Repeat("\n | 8% match", 5), "Pinpoint #700 missed"},
}

func told(share Share) string {
	if share.Err != nil {
		return share.Err.Error()
	}
	return strings.TrimSpace(share.Title() + " " + share.Score() + " " + share.Remarks)
}

func TestEveryFormIsRead(t *testing.T) {
	for _, form := range forms {
		name, _, _ := strings.Cut(form[1], " #")
		flattened := strings.ReplaceAll(form[0], "\n", " ") + " " + link + strings.ToLower(name)
		for _, text := range []string{form[0], flattened} {
			if shares := Find(text); len(shares) != 1 || told(shares[0]) != form[1] {
				t.Errorf("%q gives %+v, want %s", text, shares, form[1])
			}
		}
	}
}

func TestABadShareSaysWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"Zip #7 | 1:75":                    "the time 1:75",
		"Zip #7 | 1:5":                     "the time 1:5",
		"Zip #7 | 0:00":                    "the time 0:00",
		"Zip #7 | 24:00:00":                "the time 24:00:00",
		"Zip #7 | 1:02:03:04":              "the time 1:02:03:04",
		"Zip #7 | -0:20":                   "no time",
		"Zip #7\nlnkd.in/zip.":             "no time",
		"Zip #0 | 0:20":                    "no puzzle #0",
		"Zip #99999999999999999999 | 0:20": "no puzzle #9999",
		"Pinpoint #7 | 6 guesses":          "6 guesses",
		"Pinpoint #7 (0/5)":                "0 guesses",
		"Pinpoint #7\n1️⃣ | 3% match":      "breaks off",
	} {
		if shares := Find(text); len(shares) != 1 || shares[0].Err == nil || !strings.Contains(told(shares[0]), want) {
			t.Errorf("%q gives %+v, want %q", text, shares, want)
		}
	}
}

func TestTalkOfAPuzzleIsNoShare(t *testing.T) {
	for _, text := range []string{
		"Zip #7 was hard, it took me 2:30",
		"have you done Zip #7\n10:32 Ann: yes",
		"have you done Zip #7\n10:32 Ann: yes\nlnkd.in/tango is fun too",
		"Pinpoint #7\n3 people liked this",
		"unzip #7 | 0:20",
		"Mini Sudoku #12\n1.3...\n..2..4",
	} {
		if shares := Find(text); len(shares) > 0 {
			t.Errorf("%q gives %+v", text, shares)
		}
	}
}

func randomResult(rng *rand.Rand) Result {
	result := Result{Game: Games[rng.IntN(len(Games))], Number: 1 + rng.IntN(1500)}
	if result.Game.Guessed {
		result.Guesses = 1 + rng.IntN(MostGuesses)
	} else {
		result.Time = time.Duration(1+rng.IntN(5000)) * time.Second
	}
	return result
}

func TestResultsComeBackFromAnyChatLog(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	pick := func(options ...string) string { return options[rng.IntN(len(options))] }
	for range 200 {
		var log strings.Builder
		var want []Share
		for range 1 + rng.IntN(8) {
			log.WriteString(pick("", "Wend #3 was fun\n", "see you at 12:30\n", "[09:14] Ann: "))
			result := randomResult(rng)
			want = append(want, Share{Line: 1 + strings.Count(log.String(), "\n"), Result: result})
			fmt.Fprint(&log, result.Game.Name, pick(" #", " n.º ", " Nr. ", " n°"), fmt.Sprint(result.Number),
				pick(" | ", "\n"), result.Score(), pick("", " 🏁", " ??"), pick("\n", " "),
				pick("", "🏅 I'm on a 12-day win streak!\n"), link, result.Game.Kind, pick(".\n", "\n\n", ". "))
		}
		if got := Find(log.String()); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Fatalf("%s\ngives %+v,\nwant  %+v", &log, got, want)
		}
	}
}

func FuzzFind(f *testing.F) {
	for _, form := range forms {
		f.Add(form[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, share := range Find(text) {
			if share.Err != nil || share.Lost {
				continue
			}
			share.Remarks = ""
			again := Find(share.Title() + " | " + share.Score())
			if len(again) != 1 || again[0].Result != share.Result {
				t.Errorf("%+v is written as what reads as %+v", share, again)
			}
		}
	})
}
