#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <utility>
#include <vector>

namespace sapper {

/// Why a request was refused.
struct Error {
  using Figures = std::vector<std::pair<std::string, std::int64_t>>;

  std::string code;     ///< Stable and kebab-case; the page translates it.
  std::string message;  ///< An English sentence that names the cause.
  Figures figures;      ///< The numbers in `message`, by name, for translations.
};

template <class T>
using Result = std::expected<T, Error>;

inline std::unexpected<Error> refuse(std::string code, std::string message, Error::Figures figures = {}) {
  return std::unexpected(Error{std::move(code), std::move(message), std::move(figures)});
}

}  // namespace sapper
