// A bcryptprimitives.dll, which Rust's standard library needs and Wine 8 lacks.

#include <windows.h>

extern "C" BOOLEAN WINAPI SystemFunction036(void* bytes, ULONG count);

extern "C" __declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE* bytes, SIZE_T count) {
    return SystemFunction036(bytes, count);
}
