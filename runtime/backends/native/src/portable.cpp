// The newer symbols that the compiler's headers would make a library need. With these private copies, one
// that is built on a recent system still loads on glibc 2.28 and the libstdc++ of GCC 8, as OpenVINO does.
#include <new>
#include <sstream>

// From glibc 2.32. Zero says that the process may have threads, which is always safe.
extern "C" {
[[gnu::visibility("hidden")]] char __libc_single_threaded = 0;
}

// std::__throw_bad_array_new_length, from GCC 11. By its mangled name, because the headers declare it public.
extern "C" [[gnu::visibility("hidden"), noreturn]] void _ZSt28__throw_bad_array_new_lengthv() {
    throw std::bad_array_new_length();
}

// The default constructor of std::ostringstream, from GCC 9.
extern "C" [[gnu::visibility("hidden")]] void _ZNSt7__cxx1119basic_ostringstreamIcSt11char_traitsIcESaIcEEC1Ev(void* self) {
    new (self) std::ostringstream(std::ios_base::out);
}
