// Makes Windows treat the program as other systems do. sapper.manifest makes its arguments and paths UTF-8.

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <initializer_list>

/// Has the C library expand `*.avf`, which Windows' shells leave alone.
extern "C" {
int _dowildcard = 1;
}

namespace sapper::cli {
namespace {

/// The console belongs to the shell, so its code page is put back at the end.
class Console {
 public:
  Console() {
    SetConsoleOutputCP(CP_UTF8);
    // In text mode a replay would lose its carriage returns, and end at its first Ctrl-Z.
    if (_isatty(_fileno(stdin)) == 0) _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
      if (DWORD mode = 0; GetConsoleMode(GetStdHandle(stream), &mode) != 0) {
        SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
      }
    }
  }
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() {
    std::fflush(stdout);
    SetConsoleOutputCP(code_page_);
  }

 private:
  UINT code_page_ = GetConsoleOutputCP();
};

const Console console;

}  // namespace
}  // namespace sapper::cli
