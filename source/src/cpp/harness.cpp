// Answers one call of a C++ solution. protocol.rs describes the protocol.
//
// A solution's global variable takes the place of a C function of the same name. So, short of a
// crash, this file calls none with a name that a variable might have, such as read, time or dup.

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <new>
#include <vector>

#ifdef _WIN32
#include <windows.h>
#else
#include <pthread.h>
#include <signal.h>
#include <unistd.h>
#endif

#ifdef __linux__
#include <fcntl.h>
#include <unwind.h>
extern "C" const char __executable_start, __etext;
#endif

#include "call.h"

namespace {

constexpr std::size_t kStackBytes = std::size_t{256} << 20;

using Clock = std::chrono::steady_clock;
Clock::time_point started;
std::vector<int> request;
int integers;
bool keep_prints;

void flush_prints() {
    std::cout.flush();
    std::fflush(stdout);
}

// On standard error, which is the same pipe, and which no solution reopens.
void reply(const char* kind, const char* text) {
    const long long elapsed = std::chrono::nanoseconds(Clock::now() - started).count();
    std::fprintf(stderr, "%cfewest%c%s %lld %s%cfewest%c", 0, 0, kind, elapsed, text, 0, 0);
    std::fflush(stderr);
}

// Ends at once: destructors have nothing to add, and may hang or crash.
[[noreturn]] void finish(const char* kind, const char* text) {
    flush_prints();
    reply(kind, text);
    std::_Exit(0);
}

template <class Value>
[[noreturn]] void finish(const char* kind, const char* format, Value value) {
    char text[1000];
    std::snprintf(text, sizeof text, format, value);
    finish(kind, text);
}

// Before the solution's globals are made, since that is the solution's time, and may never end.
[[gnu::constructor(101)]] void greet() {
    started = Clock::now();
    reply("ready", "");
    if (fewest_integers(0) < 0) {
        std::getchar();  // A reply must wait for its request.
        reply("missing", "");
        std::_Exit(0);
    }
}

// Any other exception is left to abort the program, with its message and its stack intact.
void call() {
    started = Clock::now();
    try {
        fewest_call(request.data(), integers);
    } catch (const std::bad_alloc&) {
        finish("memory", "");
    }
}

#ifdef _WIN32

// Windows has no line buffering.
constexpr int kPromptly = _IONBF;

DWORD WINAPI run(void*) {
    call();
    return 0;
}

bool call_on_large_stack() {
    // A crash must end the process, not wait in a dialogue box.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    const HANDLE thread = CreateThread(nullptr, kStackBytes, run, nullptr,
                                       STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr);
    return thread != nullptr && WaitForSingleObject(thread, INFINITE) == WAIT_OBJECT_0;
}

#else

constexpr int kPromptly = _IOLBF;
// A large frame can step this far past the end of the stack.
constexpr std::size_t kGuardBytes = std::size_t{64} << 20;
constexpr std::size_t kTraceChars = 400;
[[maybe_unused]] constexpr std::size_t kAddressChars = 20;
constexpr unsigned kHandlerSeconds = 2;
const char* stack_top;

struct Fault {
    int number;
    const char* name;
};
constexpr Fault kFaults[] = {{SIGSEGV, "SIGSEGV"}, {SIGBUS, "SIGBUS"},   {SIGFPE, "SIGFPE"},
                             {SIGILL, "SIGILL"},   {SIGABRT, "SIGABRT"}, {SIGTRAP, "SIGTRAP"}};

#ifdef __linux__
// Adds a frame's address within the program to the text, for trace.rs to look up.
_Unwind_Reason_Code append_frame(_Unwind_Context* frame, void* trace) {
    char* text = static_cast<char*>(trace);
    int is_fault = 0;
    const char* place = reinterpret_cast<const char*>(_Unwind_GetIPInfo(frame, &is_fault));
    // Every other frame has a return address, which is just past its call.
    place -= !is_fault;
#ifdef __PIE__
    const char* base = &__executable_start;
#else
    const char* base = nullptr;
#endif
    const std::size_t length = std::strlen(text);
    if (place >= &__executable_start && place < &__etext) {
        std::snprintf(text + length, kTraceChars - length, " 0x%tx", place - base);
    }
    return length + 2 * kAddressChars < kTraceChars ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void on_stop(int) {
    char text[kTraceChars] = "stopped";
    _Unwind_Backtrace(append_frame, text);
    reply("stopped", text);
    std::_Exit(0);
}

// Waits for the call's thread, and makes it tell its place if that is asked for.
void watch(pthread_t thread) {
    constexpr useconds_t kPauseMicroseconds = 50'000;
    struct sigaction action = {};
    action.sa_handler = on_stop;
    sigaction(SIGUSR1, &action, nullptr);
    while (pthread_tryjoin_np(thread, nullptr) != 0) {
        if (faccessat(AT_FDCWD, "fewest.where", F_OK, 0) == 0) {
            pthread_kill(thread, SIGUSR1);
        }
        usleep(kPauseMicroseconds);
    }
}
#endif

void on_fault(int number, siginfo_t* fault, void*) {
    // The fault may have struck with a lock held that this handler needs.
    alarm(kHandlerSeconds);
    char text[kTraceChars] = "";
    for (const Fault& known : kFaults) {
        if (known.number == number) {
            std::strcpy(text, known.name);
        }
    }
#ifdef __linux__
    if (keep_prints) {
        _Unwind_Backtrace(append_frame, text);
    }
#endif
    const char* address = static_cast<const char*>(fault->si_addr);
    const bool in_stack = address < stack_top && address > stack_top - kStackBytes - kGuardBytes;
    finish((number == SIGSEGV || number == SIGBUS) && in_stack ? "overflow" : "crash", text);
}

void* run(void*) {
    stack_top = static_cast<const char*>(__builtin_frame_address(0));
    static char handler_stack[1 << 18];
    stack_t spare = {};
    spare.ss_sp = handler_stack;
    spare.ss_size = sizeof handler_stack;
    sigaltstack(&spare, nullptr);
    struct sigaction action = {};
    action.sa_sigaction = on_fault;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    for (const Fault& fault : kFaults) {
        sigaction(fault.number, &action, nullptr);
    }
    call();
    return nullptr;
}

bool call_on_large_stack() {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, kStackBytes);
    pthread_attr_setguardsize(&attributes, kGuardBytes);
    pthread_t thread;
    if (pthread_create(&thread, &attributes, run, nullptr) != 0) {
        return false;
    }
#ifdef __linux__
    if (keep_prints) {
        watch(thread);
        return true;
    }
#endif
    return pthread_join(thread, nullptr) == 0;
}

#endif

}  // namespace

void fewest_returned_number(long double number) {
    if (number > -1e18L && number < 1e18L && number == static_cast<long long>(number)) {
        finish("number", "%lld", static_cast<long long>(number));
    }
    finish("value", "%.17g", static_cast<double>(number));
}

void fewest_returned_text(const char* text) { finish("value", "\"%s\"", text); }

void fewest_returned_other(const char* description) { finish("value", description); }

void fewest_returned_nothing() { finish("nothing", ""); }

// The checked build calls these three, and so needs no sanitizer library.

[[noreturn]] void fewest_check_failed(const char* file, const char* words) {
    std::fprintf(stderr, "%s: %s\n", file, words);
    std::abort();
}

extern "C" void __ubsan_handle_out_of_bounds(void*, void*) {
    fewest_check_failed("fewest", "index outside an array");
}

extern "C" void __ubsan_handle_builtin_unreachable(void*) { std::abort(); }

int main(int, char** arguments) {
    integers = std::atoi(arguments[1]);
    keep_prints = std::strcmp(arguments[2], "keep") == 0;
    if (keep_prints) {
        std::setvbuf(stdout, nullptr, kPromptly, BUFSIZ);
    }
    for (int number; std::scanf("%d", &number) == 1;) {
        request.push_back(number);
    }
    const int taken = fewest_integers(integers);
    if (taken != integers) {
        finish("signature", "%d", taken);
    } else if (request.size() <= 1) {
        finish("nothing", "");
    }
    if (!call_on_large_stack()) {
        finish("memory", "");
    }
}
