// The part of harness.cpp for Unix: a process for each call, its stack, and its faults.

#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#include <ucontext.h>
#include <unwind.h>
extern "C" const char __executable_start, __etext;
#endif

namespace {

// A large frame can step this far past the end of the stack.
constexpr std::size_t kGuardBytes = std::size_t{64} << 20;
constexpr std::size_t kTraceChars = 400;
constexpr std::size_t kAddressChars = 20;
constexpr unsigned kHandlerSeconds = 2;
const char* stack_top;

struct Fault {
    int number;
    const char* name;
};
constexpr Fault kFaults[] = {{SIGSEGV, "SIGSEGV"}, {SIGBUS, "SIGBUS"},   {SIGFPE, "SIGFPE"},
                             {SIGILL, "SIGILL"},   {SIGABRT, "SIGABRT"}, {SIGTRAP, "SIGTRAP"}};

#ifdef __linux__
// Adds a frame's address within the program to the text, for program.rs to look up.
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
        snprintf(text + length, kTraceChars - length, " 0x%tx", place - base);
    }
    return length + 2 * kAddressChars < kTraceChars ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void on_stop(int) {
    char text[kTraceChars] = "stopped";
    _Unwind_Backtrace(append_frame, text);
    reply("stopped", text);
    _exit(0);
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

#ifdef __GLIBC__
// A thread would add half as much again to the cost of a forked call. Returns only if it fails.
void switch_to_large_stack() {
    char* guard = static_cast<char*>(mmap(nullptr, kGuardBytes + kStackBytes, PROT_NONE,
                                          MAP_PRIVATE | MAP_ANON | MAP_STACK, -1, 0));
    ucontext_t context;
    if (guard == MAP_FAILED || mprotect(guard + kGuardBytes, kStackBytes, PROT_READ | PROT_WRITE) ||
        getcontext(&context)) {
        return;
    }
    context.uc_stack = {guard + kGuardBytes, 0, kStackBytes};
    context.uc_link = nullptr;
    makecontext(&context, [] { run(nullptr); }, 0);
    setcontext(&context);
}
#endif

bool call_on_large_stack() {
#ifdef __GLIBC__
    if (!keep_prints) {
        switch_to_large_stack();
    }
#endif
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

void buffer_prints() {
    if (keep_prints) {
        std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    }
}

// Ends this process as another one ended.
[[noreturn]] void end_like(const siginfo_t& other) {
    if (other.si_code != CLD_EXITED) {
        pthread_kill(pthread_self(), other.si_status);
    }
    _exit(other.si_status);
}

// Returns in one new process after another, for as long as each answers its request. Nothing of
// the solution has run yet, so each is as fresh as a new program, at a fraction of the cost.
void fork_for_each_call() {
    const auto copy_process = reinterpret_cast<pid_t (*)()>(dlsym(RTLD_NEXT, "fork"));
    void* shared = mmap(nullptr, 1, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    if (shared == MAP_FAILED) {
        std::abort();
    }
    answered = static_cast<bool*>(shared);
    for (pid_t previous = 0;;) {
        *answered = false;
        const pid_t child = copy_process();
        if (child == 0) {
#ifdef __linux__
            prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
            return;
        }
        // A child is reaped one call late, so that the runner can still read its CPU time.
        siginfo_t ending = {};
        if (child < 0 || waitid(P_PID, child, &ending, WEXITED | WNOWAIT) != 0) {
            std::abort();
        }
        if (!*answered) {
            end_like(ending);
        }
        if (previous != 0) {
            waitpid(previous, nullptr, 0);
        }
        previous = child;
    }
}

std::FILE* copy_stderr() { return fdopen(fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 3), "w"); }

void get_request() {
    if (std::getenv("FEWEST_SHARED") == nullptr) {
        reply("ready", "");
        read_request();
        return;
    }
    fork_for_each_call();
    char id[kAddressChars];
    snprintf(id, sizeof id, "%d", getpid());
    reply("ready", id);
    read_request();
    // The pipe stays open for later requests, but a solution must find its input empty.
    if (std::freopen("/dev/null", "r", stdin) == nullptr) {
        std::abort();
    }
}

}  // namespace
