#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <unordered_map>

#include "server/api/rate_limit.hpp"

namespace sapper::server {

/// Limits how fast an address can guess at rooms' codes. A code that the address has had an answer about is
/// no guess: so tabs left in an expired room cost their school nothing, and someone who guesses there does
/// not shut out those who are in a room already.
class CodeGuesses {
 public:
  /// The seconds until the address may ask about the code, or 0. Call it before the code is looked at, or the
  /// answer would still tell a right one from a wrong one.
  int wait(const std::string& subscriber, const std::string& code) const;
  void note_answer(const std::string& subscriber, const std::string& code, bool right);

 private:
  using Moment = std::chrono::steady_clock::time_point;

  bool answered(const std::string& key) const;

  RateLimit wrong_codes_{60};
  /// When each answer is forgotten, by a digest of the address and the code.
  std::unordered_map<std::string, Moment> answers_;
  Moment swept_;
};

}  // namespace sapper::server
