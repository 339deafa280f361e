// Linked into puzzle-arena.exe. As a window program it is given no console, so it joins that of the terminal which
// started it, if there is one. This runs before Go's runtime, which then finds the handles and sets up Ctrl+C as usual.

#include <windows.h>

__attribute__((constructor)) static void join_console(void) {
	const DWORD streams[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};

	// Joining may replace the handles of files and pipes too, so those are put back.
	HANDLE redirected[ARRAYSIZE(streams)];
	for (size_t i = 0; i < ARRAYSIZE(streams); i++) {
		HANDLE handle = GetStdHandle(streams[i]);
		redirected[i] = GetFileType(handle) == FILE_TYPE_UNKNOWN ? NULL : handle;
	}
	if (!AttachConsole(ATTACH_PARENT_PROCESS)) {
		return;
	}
	for (size_t i = 0; i < ARRAYSIZE(streams); i++) {
		if (redirected[i] != NULL) {
			SetStdHandle(streams[i], redirected[i]);
		}
	}
}
