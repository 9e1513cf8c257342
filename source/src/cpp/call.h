// What the harness and the solution's side know of each other. This is read above the solution,
// hence the prefix on every name. Swift reads it as C.

#ifndef FEWEST_CALL_H
#define FEWEST_CALL_H

#ifdef __cplusplus
extern "C" {

// Waits for the request, the first time that it is called. A file's globals are made in order, so
// that comes before the solution's globals, which count towards its time and may never be done.
bool fewest_start();
static const bool fewest_started = fewest_start();
#endif

// Marked as used, these two stay visible under -fwhole-program.

// How many integers `solution` takes after the grid, preferring the wanted count; or -1.
__attribute__((__used__)) int fewest_integers(int fewest_wanted);

// Calls `solution` on the request, and then one of the functions for what it returned. For a
// request only to load, it returns.
__attribute__((__used__)) void fewest_call(void);

// The side, the cells and the integers, or null for a request only to load.
const int* fewest_numbers(void);
// How many integers follow the cells.
int fewest_count(void);

void fewest_returned_number(long double fewest_number);
void fewest_returned_text(const char* fewest_text);
// Any reply of the protocol.
void fewest_returned(const char* fewest_kind, const char* fewest_text);

#ifdef __cplusplus
}
#endif

#endif
