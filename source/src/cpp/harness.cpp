// Answers calls of a C++ or Swift solution, each in a process of its own. protocol.rs describes
// the protocol. GCC 5 must be able to compile this.
//
// A solution's global variable takes the place of a C function of the same name. So, short of a
// crash, this file calls none with a name that a variable might have, such as read, time or dup.
// Nor does it use a container, whose code here would replace that with checks in a checked build.

#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <new>

#include "call.h"
#include "recorder.h"

namespace {

constexpr std::size_t kStackBytes = std::size_t{256} << 20;
constexpr std::size_t kTextChars = 1000;

// These are used before any constructor has run, so none may need one.
using Clock = std::chrono::steady_clock;
Clock::time_point started;
int* request;
int integers;
bool keep_prints;
// In the checked build, so many of the filled locals start as ones, and the rest as zeros.
int ones;
// Seen by the parent of a forked process.
bool* answered;
// A stream of its own on the runner's pipe, since a solution may close or reopen the standard ones.
std::FILE* replies;

void reply(const char* kind, const char* text, std::size_t most_chars = kTextChars) {
    const long long elapsed = std::chrono::nanoseconds(Clock::now() - started).count();
    const char mark[] = "\0fewest";
    char head[100];
    const std::size_t length = std::strlen(text);
    std::fwrite(mark, 1, sizeof mark, replies);
    std::fwrite(head, 1, snprintf(head, sizeof head, "%s %lld ", kind, elapsed), replies);
    std::fwrite(text, 1, length < most_chars ? length : most_chars, replies);
    std::fwrite(mark, 1, sizeof mark, replies);
    std::fflush(replies);
}

// Ends at once: destructors have nothing to add, and may hang or crash.
[[noreturn]] void last_reply(const char* kind, const char* text) {
    if (recording == nullptr) {
        reply(kind, text);
    } else {
        reply("log", whole_log(std::strcmp(kind, "number") == 0 ? text : "none"), sizeof log_text);
    }
    if (answered != nullptr) {
        *answered = true;
    }
    _exit(0);
}

[[noreturn]] void finish(const char* kind, const char* text) {
    std::cout.flush();
    std::fflush(stdout);
    std::fflush(stderr);
    last_reply(kind, text);
}

template <class Value>
[[noreturn]] void finish(const char* kind, const char* format, Value value) {
    char text[kTextChars] = "";
    snprintf(text, sizeof text - 1, format, value);
    finish(kind, text);
}

// A word and whole numbers. With no more requests, the process ends.
void read_request() {
    int symbol = std::getchar(), count = 0;
    const bool is_recorded = symbol == 'r';
    while (symbol >= 'a') {
        symbol = std::getchar();
    }
    for (int room = 0; symbol == ' '; count++) {
        if (count == room) {
            room = 2 * room + 32;
            request = static_cast<int*>(std::realloc(request, room * sizeof(int)));
        }
        int number = 0, sign = 1;
        while ((symbol = std::getchar()) >= '-') {
            if (symbol == '-') {
                sign = -1;
            } else {
                number = number * 10 + (symbol - '0');
            }
        }
        request[count] = sign * number;
    }
    if (symbol == EOF) {
        _exit(0);
    }
    if (is_recorded) {
        recording = reinterpret_cast<const Recording*>(request);
        const int head = (sizeof(Recording) + recording->changes * sizeof(Change)) / sizeof(int);
        request += head;
        count -= head;
    }
    integers = count == 0 ? 0 : count - 1 - request[0] * request[0];
}

// Any other exception is left to abort the program, with its message and its stack intact.
void call() {
    started = Clock::now();
    try {
        fewest_call();
    } catch (const std::bad_alloc&) {
        finish("memory", "");
    }
    // A call has replied by now, so this was a load.
    const char* const takes[2][2] = {{"", "2"}, {"0", "0 2"}};
    finish("takes", takes[fewest_integers(0) == 0][fewest_integers(2) == 2]);
}

}  // namespace

#ifdef _WIN32
#include "on_windows.h"
#else
#include "on_unix.h"
#endif

bool fewest_start() {
    if (replies == nullptr) {
        replies = copy_stderr();
        get_request();
        started = Clock::now();
        if (fewest_integers(0) < 0) {
            last_reply("missing", "");
        }
    }
    return true;
}

const int* fewest_numbers() { return request; }

int fewest_count() { return integers; }

void fewest_returned_number(long double number) {
    if (number > -1e18L && number < 1e18L && number == static_cast<long long>(number)) {
        finish("number", "%lld", static_cast<long long>(number));
    }
    finish("value", "%.17g", static_cast<double>(number));
}

void fewest_returned_text(const char* text) { finish("value", "\"%s\"", text); }

void fewest_returned(const char* kind, const char* text) { finish(kind, text); }

// The checked build calls these four, and so needs no sanitizer library.

// Bytes of 1 make a valid `true`, and a large positive number.
void fewest_fill(int number, void* variable, unsigned long long bytes) {
    std::memset(variable, number < ones, bytes);
}

[[noreturn]] void fewest_check_failed(const char* file, const char* message) {
    std::fprintf(stderr, "%s: %s\n", file, message);
    std::abort();
}

extern "C" void __ubsan_handle_out_of_bounds(void*, void*) {
    fewest_check_failed("fewest", "index outside an array");
}

extern "C" void __ubsan_handle_builtin_unreachable(void*) { std::abort(); }

int main(int count, char** arguments) {
    keep_prints = std::strcmp(arguments[count - 1], "keep") == 0;
    ones = count > 2 ? std::atoi(arguments[1]) : 0;
    buffer_prints();
    if (!call_on_large_stack()) {
        finish("memory", "");
    }
}
