// Compiled below a solution, for compare.py. Each call is made in a fork, so its globals are fresh.

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmath>
#include <iostream>

// The function's own type tells whether a cursor follows the board.
template <class Board>
int call_on(int (*function)(Board), std::vector<std::vector<int>> cells, int, int) {
    return function(cells);
}

template <class Board>
int call_on(int (*function)(Board, int, int), std::vector<std::vector<int>> cells, int r, int c) {
    return function(cells, r, c);
}

int main() {
    const rlimit memory = {1ul << 30, 1ul << 30};
    setrlimit(RLIMIT_AS, &memory);
    int status = 0;
    for (std::string line; status == 0 && std::getline(std::cin, line); wait(&status)) {
        std::vector<int> digits;
        for (const char symbol : line) {
            if (std::isdigit(symbol)) digits.push_back(symbol - '0');
        }
        const int side = std::sqrt(digits.size());
        std::vector<std::vector<int>> cells;
        for (int row = 0; row < side; row++) {
            cells.emplace_back(digits.begin() + row * side, digits.begin() + (row + 1) * side);
        }
        if (fork() == 0) {
            alarm(60);
            std::cout << call_on(solution, cells, digits.end()[-2], digits.end()[-1]) << std::endl;
            _exit(0);
        }
    }
}
