// What the harness and the solution's side know of each other. This is read below the solution,
// whose macros are still in force: hence the prefix on every name, and `signed` for `int`.
// Swift reads it as C.

#ifndef FEWEST_CALL_H
#define FEWEST_CALL_H

#ifdef __cplusplus
extern "C" {
#endif

// Marked as used, these two stay visible under -fwhole-program.

// How many integers `solution` takes after the grid, preferring the wanted count; or -1.
__attribute__((__used__)) signed fewest_integers(signed fewest_wanted);

// Calls `solution` on the request, and then one of the functions for what it returned. For a
// request only to load, it returns.
__attribute__((__used__)) void fewest_call(void);

// The side, the cells and the integers, or null for a request only to load.
const signed* fewest_numbers(void);
// How many integers follow the cells.
signed fewest_count(void);

void fewest_returned_number(long double fewest_number);
void fewest_returned_text(const char* fewest_text);
// Any reply of the protocol.
void fewest_returned(const char* fewest_kind, const char* fewest_text);

#ifdef __cplusplus
}
#endif

#endif
