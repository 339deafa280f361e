package clipboard

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os/exec"
	"strconv"

	"puzzle-arena/internal/child"
)

// The pasteboard is reached through the system's JavaScript bridge to AppKit, which needs no cgo.

const scriptPrelude = `
ObjC.import("AppKit");
const board = $.NSPasteboard.generalPasteboard;
`

// readScript prints a Content as JSON. Files come first, since the Finder
// puts a copied file's icon on the pasteboard too.
const readScript = `
function picture() {
	for (const type of ["public.png", "public.tiff", "public.jpeg"]) {
		const data = board.dataForType(type);
		if (!data.isNil()) return data.base64EncodedStringWithOptions(0).js;
	}
	return "";
}
function text() {
	const string = board.stringForType("public.utf8-plain-text");
	return string.isNil() ? "" : string.js;
}
function run(args) {
	const pictureOnly = args[0] === "true";
	const files = ObjC.deepUnwrap(board.propertyListForType("NSFilenamesPboardType"));
	if (files && files.length > 0) return JSON.stringify({Text: pictureOnly ? "" : files.join("\n")});
	return JSON.stringify({Picture: picture(), Text: pictureOnly ? "" : text()});
}`

const writeScript = `
const png = $.NSFileHandle.fileHandleWithStandardInput.readDataToEndOfFile;
board.clearContents;
if (!board.setDataForType(png, "public.png")) throw new Error("the pasteboard refused the picture");`

// watchScript prints the count of changes four times a second, changed or not:
// if the app is killed, the next write fails, and that ends the script.
const watchScript = `
for (;; delay(0.25)) {
	const line = $(board.changeCount + "\n").dataUsingEncoding($.NSUTF8StringEncoding);
	$.NSFileHandle.fileHandleWithStandardOutput.writeData(line);
}`

func script(ctx context.Context, source string, args ...string) *exec.Cmd {
	options := []string{"-l", "JavaScript", "-e", scriptPrelude + source}
	return child.Command(ctx, "/usr/bin/osascript", append(options, args...)...)
}

func read(ctx context.Context, r request) (Content, error) {
	printed, err := output(script(ctx, readScript, strconv.FormatBool(r.pictureOnly)), r.progress)
	if err != nil {
		return Content{}, fmt.Errorf("the clipboard cannot be read: %w", err)
	}
	var content Content
	err = json.Unmarshal(printed, &content)
	return content, err
}

func writePicture(ctx context.Context, png []byte) error {
	command := script(ctx, writeScript)
	command.Stdin = bytes.NewReader(png)
	_, err := output(command, func() {})
	return err
}

// persist has nothing to do, since the system stores the pasteboard.
func persist(context.Context) {}

func watch(ctx context.Context, changed func(reader)) error {
	last := ""
	return eachLine(script(ctx, watchScript), func(count string) {
		if last != "" && count != last {
			changed(read)
		}
		last = count
	})
}
