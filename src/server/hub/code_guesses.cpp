#include "server/hub/code_guesses.hpp"

#include "server/crypto.hpp"

namespace sapper::server {
namespace {

/// Short, or a guesser could gather wrong codes and wait for a new room to get one of them.
constexpr std::chrono::minutes wrong_code_memory{10};
constexpr std::chrono::days right_code_memory{1};
constexpr std::size_t max_answers = 200'000;

std::string answer_key(const std::string& subscriber, const std::string& code) {
  return digest(digest(subscriber) + code);
}

}  // namespace

bool CodeGuesses::answered(const std::string& key) const {
  const auto found = answers_.find(key);
  return found != answers_.end() && found->second > std::chrono::steady_clock::now();
}

int CodeGuesses::wait(const std::string& subscriber, const std::string& code) const {
  return answered(answer_key(subscriber, code)) ? 0 : wrong_codes_.wait(subscriber);
}

void CodeGuesses::note_answer(const std::string& subscriber, const std::string& code, bool right) {
  const std::string key = answer_key(subscriber, code);
  if (!right && answered(key)) return;
  if (!right) wrong_codes_.take(subscriber);
  const Moment now = std::chrono::steady_clock::now();
  if (now - swept_ > std::chrono::minutes(1)) {
    std::erase_if(answers_, [&](const auto& answer) { return answer.second <= now; });
    swept_ = now;
  }
  if (answers_.size() < max_answers)
    answers_[key] = right ? now + right_code_memory : now + wrong_code_memory;
}

}  // namespace sapper::server
