// What the harness and the solution's side know of each other. This is read below the solution,
// whose macros are still in force: hence the prefix on every name, and `signed` for `int`.

#ifndef FEWEST_CALL_H
#define FEWEST_CALL_H

// How many integers `solution` takes after the grid, preferring the wanted count; or -1.
signed fewest_integers(signed fewest_wanted);

// Calls `solution` on a request's numbers, and then one of the functions below.
void fewest_call(const signed* fewest_request, signed fewest_count);

void fewest_returned_number(long double fewest_number);
void fewest_returned_text(const char* fewest_text);
void fewest_returned_other(const char* fewest_description);
void fewest_returned_nothing();

#endif
