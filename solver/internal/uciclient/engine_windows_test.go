package uciclient

import (
	"testing"

	"golang.org/x/sys/windows"
)

func TestAnEngineGetsNoConsoleWindow(t *testing.T) {
	attributes := startStandIn(t, "waits").process.SysProcAttr
	if attributes == nil || attributes.CreationFlags&windows.CREATE_NO_WINDOW == 0 {
		t.Errorf("the engine was started with %+v", attributes)
	}
}
