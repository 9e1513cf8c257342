// Read above the rewritten solution: the hooks that it calls. Each gives back the value that it is
// given, and has recorder.h log its numbers. GCC 5 must be able to compile this.
//
// The solution's own names and macros are not known, hence the prefix on every name.

#include <type_traits>
#include <utility>

#include "call.h"

template <class Container>
using fewest_Item = typename std::decay_t<Container>::value_type;
template <class Container>
using fewest_Key = typename std::decay_t<Container>::key_type;

// Of the overloads that fit, the one with the highest rank is called.
template <int rank>
struct fewest_rank : fewest_rank<rank - 1> {};
template <>
struct fewest_rank<0> {};

template <class Value>
void fewest_add(const Value& value);

template <class... Values>
void fewest_add_all(const Values&... values) {
    const bool in_order[] = {true, (fewest_add(values), true)...};
    static_cast<void>(in_order);
}

template <class Class>
auto fewest_add_parts(const Class& value, fewest_rank<5>) -> decltype(value.fewest_fields()) {
    value.fewest_fields();
}

template <class Number, class = std::enable_if_t<std::is_convertible<Number, long long>::value ||
                                                 std::is_enum<Number>::value>>
void fewest_add_parts(const Number& number, fewest_rank<4>) {
    const int bytes = std::is_integral<Number>::value ? sizeof number : 0;
    fewest_log_number(static_cast<long long>(number), &number, bytes);
}

template <class String>
auto fewest_add_parts(const String& text, fewest_rank<3>)
    -> decltype(fewest_log_text(text.c_str())) {
    fewest_log_text(text.c_str());
}

template <class Container>
auto fewest_size(const Container& items, int) -> decltype(static_cast<long long>(items.size())) {
    return items.size();
}

template <class Item, std::size_t size>
long long fewest_size(const Item (&)[size], int) {
    return size;
}

// A board that is a parameter is a pointer to its rows.
template <class Cell, std::size_t size>
long long fewest_size(Cell (*)[size], long) {
    return size;
}

template <class Container, class = decltype(std::declval<Container>().begin())>
std::true_type fewest_has_items(const Container&);
template <class Item, std::size_t size>
std::true_type fewest_has_items(const Item (&)[size]);

template <class Container>
auto fewest_add_parts(const Container& items, fewest_rank<2>)
    -> decltype(fewest_has_items(items), void(fewest_size(items, 0))) {
    if (fewest_size(items, 0) > fewest_most_items) {
        return fewest_log_number(-1, nullptr, 0);
    }
    for (const auto& item : items) {
        fewest_add(item);
    }
}

template <class Tuple, std::size_t... indexes>
void fewest_add_members(const Tuple& tuple, std::index_sequence<indexes...>) {
    using std::get;
    fewest_add_all(get<indexes>(tuple)...);
}

template <class Tuple, std::size_t size = std::tuple_size<Tuple>::value>
void fewest_add_parts(const Tuple& tuple, fewest_rank<1>) {
    fewest_add_members(tuple, std::make_index_sequence<size>());
}

template <class Other>
void fewest_add_parts(const Other&, fewest_rank<0>) {
    fewest_log_number(-1, nullptr, 0);
}

template <class Value>
void fewest_add(const Value& value) {
    fewest_open_part();
    fewest_add_parts(value, fewest_rank<5>());
    fewest_close_part();
}

// Logs one event, and says whether the request changes it.
template <class Value>
bool fewest_log_value(int site, fewest_detail detail, const Value& value) {
    fewest_open_part();
    fewest_add_parts(value, fewest_rank<5>());
    return fewest_event(site, detail, 1, nullptr);
}

template <class... Values>
bool fewest_log_all(int site, fewest_detail detail, const Values&... values) {
    fewest_open_part();
    fewest_add_all(values...);
    return fewest_event(site, detail, 1, nullptr);
}

inline bool fewest_log(int site) { return fewest_log_all(site, fewest_all); }

inline bool fewest_test(int site, bool holds) {
    return fewest_log_value(site, fewest_all, holds) != holds;
}

template <class... Values>
void fewest_each(int site, const Values&... values) {
    fewest_log_all(site, fewest_queues, values...);
}

// `Value` is a reference unless the value is a temporary, so nothing is copied or left dangling.
template <class Value>
Value fewest_queue(int site, Value&& value) {
    fewest_log_value(site, fewest_queues, value);
    return std::forward<Value>(value);
}

template <class Value>
Value fewest_look(int site, Value&& value) {
    fewest_log_value(site, fewest_all, value);
    return std::forward<Value>(value);
}

template <class Value>
Value fewest_argument(int site, Value&& value) {
    fewest_log(site);
    return std::forward<Value>(value);
}

template <class List>
List fewest_scan(int site, List&& list) {
    fewest_log_value(site, fewest_all, list.size());
    return std::forward<List>(list);
}

template <class Value>
Value fewest_result(int site, Value value) {
    fewest_log_value(site, fewest_all, value);
    return value;
}

// Reversed, `min` gives the greater, and a sort swaps the first two.
template <class One, class Other>
std::common_type_t<One, Other> fewest_least(int site, One one, Other other) {
    return (other < one) == fewest_test(site, true) ? other : one;
}

template <class Iterator>
void fewest_sorted(int site, Iterator begin, Iterator end) {
    if (!fewest_test(site, true) && end - begin > 1) {
        std::swap(begin[0], begin[1]);
    }
}

// Its part stays open, for the read or the write that it is an index of.
template <class Index>
Index fewest_key(Index&& index) {
    fewest_open_part();
    fewest_add_parts(index, fewest_rank<5>());
    return std::forward<Index>(index);
}

template <class Index>
Index fewest_write(int site, int keys, Index&& index) {
    fewest_event(site, fewest_all, keys, nullptr);
    return std::forward<Index>(index);
}

template <class Number>
auto fewest_cell(const Number& number, fewest_rank<1>) -> decltype(static_cast<long long>(number)) {
    return static_cast<long long>(number);
}

template <class Other>
long long fewest_cell(const Other&, fewest_rank<0>) {
    return -1;
}

template <class Value>
Value fewest_read(int site, int keys, Value&& value) {
    const long long number = fewest_cell(value, fewest_rank<1>());
    fewest_event(site, fewest_all, keys, &number);
    return std::forward<Value>(value);
}

// Says whether boards are to be logged.
template <class... Values>
bool fewest_function(int site, const Values&... arguments) {
    fewest_log_all(site, fewest_all, arguments...);
    return fewest_wants_boards(site);
}

// An array often has rows and columns to spare.
template <class Table>
auto fewest_board(int name, const Table& table, fewest_rank<2>)
    -> decltype(fewest_size(table, 0), fewest_size(table[0], 0), void(table[0][0] % 1)) {
    int cells[2][8];
    for (int at = 0; at < 16; at++) {
        if (fewest_size(table, 0) < 4 || fewest_size(table[at / 4], 0) < 4) {
            return;
        }
        cells[at / 8][at % 8] = table[at / 4][at % 4];
    }
    fewest_log_all(0, fewest_all, name, cells[0], cells[1]);
}

template <class Row>
auto fewest_board(int name, const Row& row, fewest_rank<1>)
    -> decltype(fewest_size(row, 0), void(row[0] % 1)) {
    int cells[4][4];
    for (int at = 0; at < 16; at++) {
        if (fewest_size(row, 0) != 16) {
            return;
        }
        cells[at / 4][at % 4] = row[at] >= '0' ? row[at] - '0' : row[at];
    }
    fewest_board(name, cells, fewest_rank<2>());
}

template <class Other>
void fewest_board(int, const Other&, fewest_rank<0>) {}

template <class... Tables>
void fewest_boards(int name, const Tables&... tables) {
    const bool in_order[] = {true, (fewest_board(name++, tables, fewest_rank<2>()), true)...};
    static_cast<void>(in_order);
}
