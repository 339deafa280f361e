package child

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"testing"
)

const parentVariable = "PUZZLE_ARENA_TEST_PARENT"

func TestAChildEndsWithAKilledParent(t *testing.T) {
	if os.Getenv(parentVariable) != "" {
		const script = "echo started; for i in $(seq 60); do sleep 1; done; echo survived"
		sleeper := Command(t.Context(), "sh", "-c", script)
		sleeper.Stdout = os.Stdout
		t.Fatal(sleeper.Run())
	}

	parent := exec.Command(os.Args[0], "-test.run", t.Name())
	parent.Env = append(os.Environ(), parentVariable+"=1")
	pipe, err := parent.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := parent.Start(); err != nil {
		t.Fatal(err)
	}
	printed := bufio.NewReader(pipe)
	if line, err := printed.ReadString('\n'); line != "started\n" {
		t.Errorf("the child began with %q, %v", line, err)
	}

	if err := parent.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	rest, _ := io.ReadAll(printed) // the pipe closes once both have ended
	_ = parent.Wait()
	if len(rest) > 0 {
		t.Errorf("the child went on to say %q", rest)
	}
}
