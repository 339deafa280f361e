package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
)

// A browser is one tab of a headless Chromium, driven over the DevTools pipe.
type browser struct {
	process  *exec.Cmd
	profile  string
	requests *os.File
	replies  *bufio.Reader
	session  string
	lastID   int
}

// object holds the parameters of a DevTools call.
type object = map[string]any

func openBrowser(ctx context.Context, path string) (*browser, error) {
	theirInput, requests, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	replies, theirOutput, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	profile, err := os.MkdirTemp("", "browserbench")
	if err != nil {
		return nil, err
	}

	process := exec.CommandContext(ctx, path, chromiumArgs(profile)...)
	process.ExtraFiles = []*os.File{theirInput, theirOutput}
	b := &browser{process: process, profile: profile, requests: requests, replies: bufio.NewReader(replies)}
	err = process.Start()
	err = errors.Join(err, theirInput.Close(), theirOutput.Close())
	if err == nil {
		err = b.openTab()
	}
	if err != nil {
		b.close()
		return nil, fmt.Errorf("starting Chromium: %w", err)
	}
	return b, nil
}

func chromiumArgs(profile string) []string {
	args := []string{
		"--headless", "--remote-debugging-pipe", "--user-data-dir=" + profile, "--force-color-profile=srgb",
		"--hide-scrollbars", "--disable-gpu", "--disable-dev-shm-usage", "--no-first-run", "--disable-extensions",
		"--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--host-resolver-rules=MAP * ~NOTFOUND",
	}
	if os.Geteuid() == 0 { // Chromium's sandbox refuses root
		args = append(args, "--no-sandbox")
	}
	return append(args, "about:blank")
}

func (b *browser) openTab() error {
	var tab struct{ TargetID, SessionID string }
	if err := b.call("Target.createTarget", object{"url": "about:blank"}, &tab); err != nil {
		return err
	}
	err := b.call("Target.attachToTarget", object{"targetId": tab.TargetID, "flatten": true}, &tab)
	b.session = tab.SessionID
	return err
}

// close ends Chromium, which leaves when its pipe does.
func (b *browser) close() {
	_ = b.requests.Close()
	_ = b.process.Wait()
	_ = os.RemoveAll(b.profile)
}

// call sends one command and waits for its reply.
func (b *browser) call(method string, params object, into any) error {
	err := b.send(method, params)
	if err == nil {
		err = b.receive(into)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", method, err)
	}
	return nil
}

// send writes a command. On the pipe, every message ends with a zero byte.
func (b *browser) send(method string, params object) error {
	b.lastID++
	message := object{"id": b.lastID, "method": method, "params": params}
	if b.session != "" {
		message["sessionId"] = b.session
	}
	request, err := json.Marshal(message)
	if err != nil {
		return err
	}
	_, err = b.requests.Write(append(request, 0))
	return err
}

// receive decodes the reply to the last command, passing over events.
func (b *browser) receive(into any) error {
	for {
		data, err := b.replies.ReadBytes(0)
		if err != nil {
			return err
		}
		reply := struct {
			ID     int
			Result any
			Error  *struct{ Message string }
		}{Result: into}
		if err := json.Unmarshal(data[:len(data)-1], &reply); err != nil {
			return err
		}
		if reply.ID != b.lastID {
			continue
		}
		if reply.Error != nil {
			return errors.New(reply.Error.Message)
		}
		return nil
	}
}

// evaluate runs a script in the tab, and decodes its value, once settled.
func (b *browser) evaluate(script string, into any) error {
	var reply struct {
		Result           struct{ Value any }
		ExceptionDetails *struct{ Exception struct{ Description string } }
	}
	reply.Result.Value = into
	params := object{"expression": script, "awaitPromise": true, "returnByValue": true}
	err := b.call("Runtime.evaluate", params, &reply)
	if err == nil && reply.ExceptionDetails != nil {
		err = errors.New(reply.ExceptionDetails.Exception.Description)
	}
	return err
}

// invoke calls a function of web/page.js.
func (b *browser) invoke(function string, argument object, into any) error {
	data, err := json.Marshal(argument)
	if err != nil {
		return err
	}
	return b.evaluate(fmt.Sprintf("%s(%s)", function, data), into)
}

// screenshot returns the part x, y, width, height of the page as a "png" or "jpeg" file.
func (b *browser) screenshot(box [4]int, format string) ([]byte, error) {
	var reply struct{ Data []byte }
	err := b.call("Page.captureScreenshot", object{
		"format": format, "quality": 82, "optimizeForSpeed": true, "captureBeyondViewport": true,
		"clip": object{"x": box[0], "y": box[1], "width": box[2], "height": box[3], "scale": 1},
	}, &reply)
	return reply.Data, err
}
