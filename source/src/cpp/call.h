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
// What hooks.h needs of recorder.h. An event is made of parts, which hold numbers and other parts.
enum fewest_detail { fewest_queues, fewest_all, fewest_with_boards };
// A container with more items is not looked into.
const int fewest_most_items = 16;
void fewest_open_part();
void fewest_close_part();
// A change may replace so many bytes at the address.
void fewest_log_number(long long number, const void* address, int bytes);
void fewest_log_text(const char* text);
// Logs and drops the last parts that are open, after `lead` if there is one. Says whether the
// request changes this event.
bool fewest_event(int site, fewest_detail detail, int open_parts, const long long* lead);
bool fewest_wants_boards(int site);
}
#endif

#endif
