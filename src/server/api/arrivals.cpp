#include "server/api/arrivals.hpp"

#include <charconv>

#include "server/crypto.hpp"

namespace sapper::server {
namespace {

constexpr std::size_t max_untaken = 100'000;
constexpr std::int64_t arrival_sweep_ms = 60'000;

}  // namespace

std::int64_t Arrivals::date(const Request& request, std::int64_t now_ms, Reply& reply) {
  std::string key = digest(digest(request.path) + digest(request.authorization) + digest(request.body));
  std::int64_t noted_ms = 0;
  std::from_chars(request.arrival.data(), request.arrival.data() + request.arrival.size(), noted_ms);
  // As digests, so that the time of the comparison says nothing of the signature.
  const bool genuine = digest(request.arrival) == digest(note(key, noted_ms));
  const std::int64_t arrived_ms = remember(key, genuine ? noted_ms : now_ms);

  reply = [this, key = std::move(key), arrived_ms, reply = std::move(reply)](Response response) {
    if (response.status >= 500) {
      response.headers.emplace_back("Sapper-Arrival", note(key, arrived_ms));
    } else {
      const std::scoped_lock lock(mutex_);
      untaken_.erase(key);
    }
    reply(std::move(response));
  };
  return arrived_ms;
}

std::string Arrivals::note(const std::string& key, std::int64_t arrived_ms) const {
  const std::string time = std::to_string(arrived_ms);
  // BLAKE2b needs no HMAC around it.
  return time + "." + digest(secret_ + key + time);
}

std::int64_t Arrivals::remember(const std::string& key, std::int64_t arrived_ms) {
  const std::scoped_lock lock(mutex_);
  if (arrived_ms - swept_ms_ > arrival_sweep_ms) {
    std::erase_if(untaken_, [&](const auto& entry) { return entry.second < arrived_ms - lifetime_ms_; });
    swept_ms_ = arrived_ms;
  }
  if (untaken_.size() >= max_untaken && !untaken_.contains(key)) return arrived_ms;
  std::int64_t& first_ms = untaken_.try_emplace(key, arrived_ms).first->second;
  return first_ms = std::min(first_ms, arrived_ms);
}

}  // namespace sapper::server
