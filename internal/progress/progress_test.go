package progress

import (
	"strings"
	"testing"
	"time"
)

func TestTimeLeftCountsOnlyThisRunsWork(t *testing.T) {
	resumed := New(nil, "zip", 40, 100)
	line := resumed.line(50, 10*time.Second)
	if !strings.HasSuffix(line, "50/100  50s left") || strings.Count(line, "█") != barWidth/2 {
		t.Errorf("got %q", line)
	}
}
