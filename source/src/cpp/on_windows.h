// The part of harness.cpp for Windows: the call's stack, its prints, and its faults.

#define WIN32_LEAN_AND_MEAN
#include <io.h>
#include <signal.h>
#include <windows.h>

namespace {

constexpr DWORD kFlushMilliseconds = 50;
constexpr ULONG kHandlerStackBytes = 1 << 18;

// Null if the library is not loaded. This needs no declaration, which an old MinGW may lack, and
// no global of the solution can take the function's place.
template <class Function>
Function* look_up(const char* library, const char* name) {
    const HMODULE module = GetModuleHandleA(library);
    const FARPROC found = module ? GetProcAddress(module, name) : nullptr;
    return reinterpret_cast<Function*>(reinterpret_cast<void*>(found));
}

// A fault is named by its signal, as the C library here and the site both name it.
LONG WINAPI on_fault(EXCEPTION_POINTERS* fault) {
    switch (fault->ExceptionRecord->ExceptionCode) {
        case EXCEPTION_STACK_OVERFLOW:
            finish("overflow", "SIGSEGV");
        case EXCEPTION_ACCESS_VIOLATION:
            finish("crash", "SIGSEGV");
        case EXCEPTION_INT_DIVIDE_BY_ZERO:
        case EXCEPTION_INT_OVERFLOW:
            finish("crash", "SIGFPE");
        case EXCEPTION_ILLEGAL_INSTRUCTION:
            finish("crash", "SIGILL");
        case 0xC0000374:  // A corrupted heap, at which other systems abort.
            finish("crash", "SIGABRT");
    }
    return EXCEPTION_CONTINUE_SEARCH;
}

void on_abort(int) { finish("crash", "SIGABRT"); }

DWORD WINAPI run(void*) {
    ULONG spare = kHandlerStackBytes;
    look_up<BOOL WINAPI(ULONG*)>("kernel32", "SetThreadStackGuarantee")(&spare);
    AddVectoredExceptionHandler(false, on_fault);
    for (const char* library : {"msvcrt", "ucrtbase"}) {
        if (const auto handle = look_up<void*(int, void (*)(int))>(library, "signal")) {
            handle(SIGABRT, on_abort);
        }
    }
    call();
    return 0;
}

bool call_on_large_stack() {
    // Any other crash must end the process, not wait in a dialogue box.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    const HANDLE thread = CreateThread(nullptr, kStackBytes, run, nullptr,
                                       STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr);
    // A call that never ends must show its prints too.
    while (thread != nullptr && WaitForSingleObject(thread, kFlushMilliseconds) == WAIT_TIMEOUT) {
        std::fflush(stdout);
        std::fflush(stderr);
    }
    return thread != nullptr;
}

// Windows has no line buffering, and with none at all MinGW's printf writes a byte at a time.
void buffer_prints() {
    std::setvbuf(stdout, nullptr, _IOFBF, 1 << 12);
    std::setvbuf(stderr, nullptr, _IOFBF, 1 << 12);
}

std::FILE* copy_stderr() { return _fdopen(_dup(2), "w"); }

void get_request() {
    reply("ready", "");
    read_request();
}

}  // namespace
