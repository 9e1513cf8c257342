// Compiled just below the solution. Overloads find which `solution` there is, if any: of two that
// both fit, the one with a `signed` tag beats the one with a `long` tag. The solution's macros are
// still in force: hence the prefix on every name, and `signed` for `int`.

#include "call.h"

#include <type_traits>
#include <vector>

// Here `int` is meant, to follow a solution's `#define int long long`.
using fewest_grid = std::vector<std::vector<int>>;

template <class fewest_type>
auto fewest_report(const fewest_type& fewest_value, signed)
    -> decltype(fewest_returned_number(fewest_value)) {
    if (std::is_same<fewest_type, bool>()) {
        fewest_returned("value", fewest_value ? "true" : "false");
    } else {
        fewest_returned_number(fewest_value);
    }
}

template <class fewest_type>
auto fewest_report(const fewest_type& fewest_value, signed)
    -> decltype(fewest_returned_text(fewest_value.c_str())) {
    fewest_returned_text(fewest_value.c_str());
}

template <class fewest_type>
void fewest_report(const fewest_type&, long) {
    fewest_returned("value", "{...}");
}

template <class... fewest_types>
auto fewest_invoke(signed, fewest_types&... fewest_arguments)
    -> decltype(fewest_report(solution(fewest_arguments...), 0)) {
    fewest_report(solution(fewest_arguments...), 0);
}

template <class... fewest_types>
auto fewest_invoke(signed, fewest_types&... fewest_arguments)
    -> std::enable_if_t<std::is_void<decltype(solution(fewest_arguments...))>{}> {
    solution(fewest_arguments...);
    fewest_returned("nothing", "");
}

// There is no such `solution`. Only this overload does not return void.
template <class... fewest_types>
bool fewest_invoke(long, fewest_types&...) {
    return false;
}

template <class... fewest_types>
using fewest_exists = std::is_void<decltype(fewest_invoke(0, std::declval<fewest_grid&>(),
                                                          std::declval<fewest_types&>()...))>;

signed fewest_integers(signed fewest_wanted) {
    const bool fewest_with_none = fewest_exists<>();
    if (fewest_exists<int, int>() && (fewest_wanted == 2 || !fewest_with_none)) {
        return 2;
    }
    return fewest_with_none ? 0 : -1;
}

void fewest_call() {
    const signed* fewest_request = fewest_numbers();
    if (!fewest_request) {
        return;
    }
    const signed fewest_side = *fewest_request++;
    fewest_grid fewest_board;
    for (signed fewest_row = 0; fewest_row < fewest_side; fewest_row++) {
        fewest_board.emplace_back(fewest_request, fewest_request + fewest_side);
        fewest_request += fewest_side;
    }
    if (fewest_count() == 0) {
        fewest_invoke(0, fewest_board);
    } else {
        int fewest_first = fewest_request[0];
        int fewest_second = fewest_request[1];
        fewest_invoke(0, fewest_board, fewest_first, fewest_second);
    }
}
