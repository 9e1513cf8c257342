// The part of harness.cpp that keeps the log of a recorded run, which recording.rs describes. It
// takes no memory from the heap, so the log outlasts a crash.

namespace {

// Windows adds a character to each line, and the reply must still fit.
constexpr int kLogChars = 3'500'000;
constexpr int kHeadChars = 64;
// A part with more numbers is one hash.
constexpr int kPartNumbers = 12;
constexpr int kCallsWithBoards = 400;
constexpr int kHuge = 1'000'000'000;
// A file that is short enough to be rewritten has fewer sites.
constexpr int kSites = 1 << 16;
constexpr int kStack = 1 << 12;

struct Change {
    int site, nth, index, value;
};

struct Recording {
    int from, to, detail, changes;
};

// With where it is in the solution's memory, if a change may replace it.
struct Number {
    int value;
    const void* address;
    int bytes;
};

// Null unless the request is `record`. The changes follow it.
const Recording* recording;
int steps, visits[kSites];
bool is_cut;
char log_text[kHeadChars + kLogChars + 12 * kStack];
char* log_end = log_text + kHeadChars;
// The numbers of the events that are being put together, and where each open part of them starts.
Number numbers[kStack];
int number_count, parts[kStack], part_count;

void append(int number, char after) {
    char digits[12];
    int count = 0;
    for (unsigned rest = number < 0 ? 0u - number : number; count == 0 || rest > 0; rest /= 10) {
        digits[count++] = '0' + rest % 10;
    }
    if (number < 0) {
        *log_end++ = '-';
    }
    while (count > 0) {
        *log_end++ = digits[--count];
    }
    *log_end++ = after;
}

// Ends the log, and gives it with its first line.
const char* whole_log(const char* answer) {
    char head[kHeadChars];
    const int length = snprintf(head, sizeof head, "%.30s %d\n", is_cut ? "cut" : answer, steps);
    *log_end = '\0';
    return static_cast<char*>(std::memcpy(log_text + kHeadChars - length, head, length));
}

[[noreturn]] void cut() {
    is_cut = true;
    fewest_returned("nothing", "");
    std::abort();
}

int mixed(int hash, long long number) {
    return kHuge + (hash * 131ull + static_cast<unsigned long long>(number)) % 999'999'937;
}

// Says whether the request changes this visit to `site`, and replaces the numbers that it names.
bool change(int site, int first) {
    const Change* const all = reinterpret_cast<const Change*>(recording + 1);
    bool is_changed = false;
    for (const Change* it = all; it < all + recording->changes; it++) {
        if (it->site == site && it->nth == visits[site]) {
            is_changed = true;
            const Number& number = numbers[first + it->index];
            const long long value = it->value;
            if (first + it->index < number_count && number.bytes > 1) {
                std::memcpy(const_cast<void*>(number.address), &value, number.bytes);
            }
        }
    }
    return is_changed;
}

}  // namespace

void fewest_log_number(long long number, const void* address, int bytes) {
    if (number_count == kStack) {
        cut();
    }
    const bool fits = number == static_cast<int>(number);
    numbers[number_count++] = {fits ? static_cast<int>(number) : mixed(0, number), address, bytes};
}

void fewest_log_text(const char* text) {
    int hash = kHuge;
    while (*text != '\0') {
        hash = mixed(hash, *text++);
    }
    fewest_log_number(hash, nullptr, 0);
}

void fewest_open_part() {
    if (part_count == kStack) {
        cut();
    }
    parts[part_count++] = number_count;
}

void fewest_close_part() {
    const int first = parts[--part_count];
    if (number_count - first > kPartNumbers) {
        int hash = 0;
        while (number_count > first) {
            hash = mixed(hash, numbers[--number_count].value);
        }
        fewest_log_number(hash, nullptr, 0);
    }
}

bool fewest_event(int site, fewest_detail detail, int open_parts, const long long* lead) {
    const int first = parts[part_count -= open_parts];
    if (++steps > recording->from && (steps > recording->to || log_end > log_text + kLogChars)) {
        cut();
    } else if (steps > recording->from && detail <= recording->detail) {
        append(site, ' ');
        if (lead != nullptr) {
            append(static_cast<int>(*lead), ' ');
        }
        for (int at = first; at < number_count; at++) {
            append(numbers[at].value, ' ');
        }
        log_end[-1] = '\n';
    }
    const bool is_changed = change(site, first);
    visits[site]++;
    number_count = first;
    return is_changed;
}

bool fewest_wants_boards(int site) {
    return recording->detail == fewest_with_boards && visits[site] <= kCallsWithBoards;
}
