// The C library's conversions between numbers and text would be an eighth of this module, which has next to
// no use for them. The linker sends their calls here.

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdarg>
#include <cstddef>
#include <cstdlib>
#include <string_view>

/// nlohmann-json writes its escapes with this, and needs only "%04x", "%.4X" and "%.2X".
/// Any other conversion traps.
extern "C" int __wrap_snprintf(char* text, std::size_t size, const char* format, ...) {
  std::va_list arguments;
  va_start(arguments, format);
  std::size_t length = 0;
  const auto put = [&](char letter) {
    if (length + 1 < size) text[length] = letter;
    ++length;
  };
  for (std::string_view rest = format; !rest.empty(); rest.remove_prefix(1)) {
    if (rest.front() != '%') {
      put(rest.front());
      continue;
    }
    if (!rest.starts_with("%04x") && !rest.starts_with("%.4X") && !rest.starts_with("%.2X")) __builtin_trap();
    const char* digits = rest[3] == 'x' ? "0123456789abcdef" : "0123456789ABCDEF";
    const auto number = va_arg(arguments, unsigned);
    for (int place = rest[2] - '1'; place >= 0; --place) put(digits[number >> (4 * place) & 15]);
    rest.remove_prefix(3);
  }
  va_end(arguments);
  if (size > 0) text[std::min(length, size - 1)] = '\0';
  return static_cast<int>(length);
}

/// The C++ library prints its last words with this, to a stream that the page does not give it.
extern "C" int __wrap_vfprintf(void* /*stream*/, const char* /*format*/, std::va_list /*arguments*/) {
  return 0;
}

/// nlohmann-json reads whole numbers with these two, always in decimal, once it has found them well formed.
extern "C" unsigned long long __wrap_strtoull(const char* text, char** end, int /*base*/) {
  unsigned long long value = 0;
  for (; *text >= '0' && *text <= '9'; ++text) {
    const auto digit = static_cast<unsigned>(*text - '0');
    const bool fits = value <= (ULLONG_MAX - digit) / 10;
    if (!fits) errno = ERANGE;
    value = fits ? value * 10 + digit : ULLONG_MAX;
  }
  *end = const_cast<char*>(text);
  return value;
}

extern "C" long long __wrap_strtoll(const char* text, char** end, int base) {
  const bool negative = *text == '-';
  const unsigned long long size = __wrap_strtoull(text + (negative || *text == '+' ? 1 : 0), end, base);
  if (size <= LLONG_MAX) return negative ? -static_cast<long long>(size) : static_cast<long long>(size);
  if (!negative || size - 1 > LLONG_MAX) errno = ERANGE;
  return negative ? LLONG_MIN : LLONG_MAX;
}

/// nlohmann-json reads with this a number that it has found well formed, and not whole. The last digits may
/// be off, and no call of this module minds: they all take whole numbers.
extern "C" double __wrap_strtod(const char* text, char** end) {
  constexpr long long beyond_any_double = 1000;
  const double sign = *text == '-' ? -1 : 1;
  double value = 0;
  long long exponent = 0;
  for (bool fraction = false; *text != '\0' && *text != 'e' && *text != 'E'; ++text) {
    fraction |= *text == '.';
    if (*text < '0') continue;
    value = value * 10 + (*text - '0');
    exponent -= fraction ? 1 : 0;
  }
  *end = const_cast<char*>(text);
  if (*text != '\0')
    exponent += std::clamp(std::strtoll(text + 1, end, 10), -beyond_any_double, beyond_any_double);
  for (; exponent > 0; --exponent) value *= 10;
  for (; exponent < 0; ++exponent) value /= 10;
  return sign * value;
}

// WebAssembly has an instruction for each of these, which the C library was built without.

extern "C" void* __wrap_memcpy(void* to, const void* from, std::size_t size) {
  return __builtin_memcpy(to, from, size);
}

extern "C" void* __wrap_memmove(void* to, const void* from, std::size_t size) {
  return __builtin_memmove(to, from, size);
}

extern "C" void* __wrap_memset(void* to, int byte, std::size_t size) {
  return __builtin_memset(to, byte, size);
}

/// A module never exits, so it need not list the destructors that would then run.
extern "C" int __wrap___cxa_atexit(void (* /*destroy*/)(void*), void* /*object*/, void* /*library*/) {
  return 0;
}
