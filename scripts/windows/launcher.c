// puzzle-arena.com. A terminal does not wait for a window program, so it would prompt before a command's output and
// lose its exit status. Windows prefers .com to .exe: typing "puzzle-arena" starts this console program instead,
// which runs puzzle-arena.exe and waits.

#include <stdio.h>
#include <wchar.h>
#include <windows.h>

enum { LONGEST_PATH = 32768 };

// Ctrl+C reaches both programs. The other one winds up, and this one waits for it.
static BOOL WINAPI outlast_interrupt(DWORD event) { return event == CTRL_C_EVENT; }

int main(void) {
	static wchar_t program[LONGEST_PATH];
	DWORD length = GetModuleFileNameW(NULL, program, LONGEST_PATH);
	wcscpy(program + length - wcslen(L"com"), L"exe");

	STARTUPINFOW startup = {
		.cb = sizeof startup,
		.dwFlags = STARTF_USESTDHANDLES,
		.hStdInput = GetStdHandle(STD_INPUT_HANDLE),
		.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
		.hStdError = GetStdHandle(STD_ERROR_HANDLE),
	};
	PROCESS_INFORMATION child;
	SetConsoleCtrlHandler(outlast_interrupt, TRUE);
	if (!CreateProcessW(program, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child)) {
		fprintf(stderr, "puzzle-arena: puzzle-arena.exe must lie beside this file (Windows error %lu)\n", GetLastError());
		return 1;
	}

	DWORD status = 1;
	WaitForSingleObject(child.hProcess, INFINITE);
	GetExitCodeProcess(child.hProcess, &status);
	return (int)status;
}
