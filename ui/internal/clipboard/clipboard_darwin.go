package clipboard

import (
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"os/exec"
	"strconv"
)

// The pasteboard is reached through the system's JavaScript bridge to AppKit, which needs no cgo.

const scriptPrelude = `
ObjC.import("AppKit");
const board = $.NSPasteboard.generalPasteboard;
`

// readScript prints "picture" or "text", a space, and the data in Base64. Files
// come first, since the Finder puts a copied file's icon on the pasteboard too.
const readScript = `
const encode = (label, data) => label + " " + data.base64EncodedStringWithOptions(0).js;
const text = string => encode("text", $(string).dataUsingEncoding($.NSUTF8StringEncoding));
function run(args) {
	const pictureOnly = args[0] === "true";
	const files = ObjC.deepUnwrap(board.propertyListForType("NSFilenamesPboardType"));
	if (files && files.length > 0) return pictureOnly ? "" : text(files.join("\n"));
	for (const type of ["public.png", "public.tiff", "public.jpeg"]) {
		const data = board.dataForType(type);
		if (!data.isNil()) return encode("picture", data);
	}
	const string = board.stringForType("public.utf8-plain-text");
	return pictureOnly || string.isNil() ? "" : text(string.js);
}`

const writeScript = `
const png = $.NSFileHandle.fileHandleWithStandardInput.readDataToEndOfFile;
board.clearContents;
if (!board.setDataForType(png, "public.png")) throw new Error("the pasteboard refused the picture");`

const watchScript = `
const newline = $("\n").dataUsingEncoding($.NSUTF8StringEncoding);
for (let last; ; delay(0.25)) {
	if (board.changeCount === last) continue;
	last = board.changeCount;
	$.NSFileHandle.fileHandleWithStandardOutput.writeData(newline);
}`

func script(ctx context.Context, source string, args ...string) *exec.Cmd {
	return exec.CommandContext(ctx, "/usr/bin/osascript", append([]string{"-l", "JavaScript", "-e", scriptPrelude + source}, args...)...)
}

func read(ctx context.Context, pictureOnly bool) (Content, error) {
	printed, err := output(script(ctx, readScript, strconv.FormatBool(pictureOnly)))
	if err != nil {
		return Content{}, fmt.Errorf("the clipboard cannot be read: %w", err)
	}
	label, encoded, _ := bytes.Cut(bytes.TrimSpace(printed), []byte(" "))
	data, err := base64.StdEncoding.AppendDecode(nil, encoded)
	return Content{data, string(label) == "picture"}, err
}

func writePicture(ctx context.Context, png []byte) error {
	command := script(ctx, writeScript)
	command.Stdin = bytes.NewReader(png)
	return command.Run()
}

func watch(ctx context.Context, changed func()) error {
	return watchLines(script(ctx, watchScript), changed)
}
