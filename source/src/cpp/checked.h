// Read above the solution in its second build. It makes each standard library check indexes, and
// say why it aborts. bounds.rs knows their messages.

// locals.rs puts this after the declarator of a variable with no value. It declares one more, so
// it compiles only in a declaration, and `({ })` compiles only in a function.
void fewest_fill(int number, void* variable, unsigned long long bytes);
#define FEWEST_FILL(number, name)                                                      \
    , *fewest_filled_##number = ({                                                     \
        fewest_fill(number, (void*)&name, __is_trivial(decltype(name)) * sizeof name); \
        nullptr;                                                                       \
    })

#define _GLIBCXX_ASSERTIONS 1

#if __has_include(<__assertion_handler>)
// libc++ 18 and later, whose other modes trap without a word.
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_DEBUG
#elif __has_include(<__assert>)
// libc++ 15 to 17.
#define _LIBCPP_ENABLE_ASSERTIONS 1
#else
[[noreturn]] void fewest_check_failed(const char* fewest_file, const char* fewest_message);
#define _LIBCPP_ASSERT(holds, message) ((holds) ? (void)0 : fewest_check_failed(__FILE__, message))
#endif
