// A g++.exe for Wine, which hands its arguments to Debian's cross compiler.

#include <windows.h>

#include <fstream>
#include <iostream>
#include <string>
#include <vector>

int main(int count, char** arguments) {
    // Wine does not pass this program's streams on to a Unix program.
    const std::string log = "/tmp/fewest-g++-" + std::to_string(GetCurrentProcessId());
    std::vector<const char*> command = {
        "/bin/sh", "-c", R"(exec /usr/bin/x86_64-w64-mingw32-g++-posix "$@" >"$0" 2>&1)",
        log.c_str()};
    command.insert(command.end(), arguments + 1, arguments + count + 1);
    // Unlike CreateProcess, this can wait for a Unix program.
    const auto spawn = reinterpret_cast<int (*)(const char**, int wait)>(
        GetProcAddress(GetModuleHandleA("ntdll"), "__wine_unix_spawnvp"));
    const int status = spawn(command.data(), true);
    std::cout << std::ifstream(log).rdbuf();
    DeleteFileA(log.c_str());
    return status;
}
