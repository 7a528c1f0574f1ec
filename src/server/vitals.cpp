#include "server/vitals.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "sapper/board/names.hpp"

namespace sapper::server {
namespace {

constexpr std::chrono::seconds trouble_memory{10};

struct MetricFacts {
  Metric metric;
  const char* name;
  const char* type;
  /// Empty if it has none.
  std::string_view label;
  const char* help;
};

constexpr auto metric_facts = std::to_array<MetricFacts>({
    {Metric::requests, "sapper_requests_total", "counter", "status", "HTTP answers."},
    {Metric::request_seconds, "sapper_request_seconds", "histogram", "",
     "From a whole request to its answer."},
    {Metric::connections, "sapper_connections", "gauge", "", "Open connections, with WebSockets."},
    {Metric::body_bytes, "sapper_body_bytes", "gauge", "", "Memory held by requests' bodies."},
    {Metric::results, "sapper_results_total", "counter", "status", "Results that were judged."},
    {Metric::troubles, "sapper_troubles_total", "counter", "kind", "Times that clients were turned away."},
    {Metric::rooms, "sapper_rooms", "gauge", "", "Rooms in this server's memory."},
    {Metric::room_sockets, "sapper_room_sockets", "gauge", "", "Players and watchers on this server."},
    {Metric::room_events, "sapper_room_events_total", "counter", "", "Moves and other events applied."},
    {Metric::dropped_sockets, "sapper_dropped_sockets_total", "counter", "cause", "WebSockets cut off."},
});

}  // namespace

void Vitals::count(Metric metric, std::string_view label, double amount) {
  const std::scoped_lock lock(mutex_);
  values_[metric][std::string(label)] += amount;
}

void Vitals::set(Metric metric, double value) {
  const std::scoped_lock lock(mutex_);
  values_[metric][""] = value;
}

void Vitals::time_request(std::chrono::duration<double> took) {
  const std::scoped_lock lock(mutex_);
  ++buckets_[std::ranges::lower_bound(bucket_seconds, took.count()) - bucket_seconds.begin()];
  seconds_sum_ += took.count();
}

void Vitals::report(Trouble trouble, std::string_view sentence) {
  count(Metric::troubles, name_of(trouble));
  {
    const std::scoped_lock lock(mutex_);
    Occurrence& seen = troubles_[trouble];
    seen.last = std::chrono::steady_clock::now();
    if (seen.logged && seen.last - *seen.logged < std::chrono::seconds(1)) return;
    seen.logged = seen.last;
  }
  // Unlike fmt::print, this does not throw if the log's disk is full too.
  std::fprintf(stderr, "sapper: %s\n", std::string(sentence).c_str());
}

std::vector<Trouble> Vitals::recent_troubles() {
  const std::scoped_lock lock(mutex_);
  std::vector<Trouble> recent;
  for (const auto& [trouble, seen] : troubles_) {
    if (std::chrono::steady_clock::now() - seen.last < trouble_memory) recent.push_back(trouble);
  }
  return recent;
}

std::string Vitals::metrics_text() {
  const std::scoped_lock lock(mutex_);
  std::string text;
  for (const auto& [metric, name, type, label, help] : metric_facts) {
    text += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
    if (metric == Metric::request_seconds) {
      text += histogram_text(name);
    } else if (label.empty()) {
      text += fmt::format("{} {}\n", name, values_[metric][""]);
    } else {
      for (const auto& [which, value] : values_[metric]) {
        text += fmt::format("{}{{{}=\"{}\"}} {}\n", name, label, which, value);
      }
    }
  }
  return text;
}

std::string Vitals::histogram_text(std::string_view name) const {
  std::string text;
  double requests = 0;
  for (std::size_t i = 0; i < buckets_.size(); ++i) {
    requests += buckets_[i];
    const std::string bound = i < bucket_seconds.size() ? fmt::format("{}", bucket_seconds[i]) : "+Inf";
    text += fmt::format("{}_bucket{{le=\"{}\"}} {}\n", name, bound, requests);
  }
  return text + fmt::format("{0}_sum {1}\n{0}_count {2}\n", name, seconds_sum_, requests);
}

}  // namespace sapper::server
