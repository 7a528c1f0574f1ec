// Fits the strategy's three networks to self-play, and writes weights.inc and pattern_weights.inc.
// Usage: fit_strategy ROUNDS FOLDER [DONE]. A round is a thousand games, with seeds from 2^40 up.
// The networks begin with random weights. The built-in value network teaches the first rounds, and from then
// on the new pattern network teaches itself and the others.
// The files are written every 50 rounds. To resume a fit, build them in, and give the rounds that were DONE.

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <memory>
#include <thread>

#include "strategy/teacher.hpp"

namespace {

using namespace sapper;
using namespace sapper::bench;

class School {
 public:
  explicit School(int rounds_done)
      : teacher_(networks, &patterns,
                 (std::uint64_t{3} << 39) + (static_cast<std::uint64_t>(rounds_done) << 20)) {
    if (rounds_done == 0) return;
    pattern_.resume(patterns = fitted_pattern_network());
    value_.resume(networks.value = fitted_networks().value);
    promise_.resume(networks.promise = fitted_networks().promise);
  }

  /// One thread plays, while the other learns from the rounds before. `progress` runs from 0 to 1.
  void run_round(double progress) {
    constexpr double taught_by_built_in = 0.04;
    constexpr std::size_t least_samples = 100'000;
    Teacher& teacher = progress < taught_by_built_in ? built_in_teacher_ : teacher_;
    {
      const std::jthread playing([&] { teacher.play_round(progress); });
      if (values_.size() >= least_samples)
        learn(static_cast<float>(0.00003 + 0.002 * (1 - progress) * (1 - progress / 2)));
    }
    networks = {value_.network(), promise_.network()};
    patterns = pattern_.network();
    report(teacher.values);
    values_.take(teacher.values);
    promises_.take(teacher.promises);
  }

  Networks networks{};
  PatternNetwork patterns{};

 private:
  void learn(float rate) {
    constexpr int batch_size = 256;
    for (int batch = 0; batch < 240; ++batch) {
      for (int i = 0; i < batch_size; ++i) {
        const auto& sample = values_.draw(random_);
        pattern_.learn(sample.input, sample);
        value_.learn(sample.input.position, sample);
      }
      pattern_.step(rate);
      value_.step(rate);
    }
    for (int batch = 0; batch < 50; ++batch) {
      for (int i = 0; i < batch_size; ++i) {
        const auto& sample = promises_.draw(random_);
        promise_.learn(sample.input, sample);
      }
      promise_.step(rate);
    }
  }

  /// The root mean square errors on samples that no network has seen.
  void report(const std::vector<Sample<Teacher::Features>>& fresh) const {
    PatternNetwork::Pass pass;
    std::array<double, 3> squares{};
    double weights = 0;
    for (const auto& [input, scale, target, weight] : fresh) {
      const std::array values{patterns.chance_to_win(input.position, input.cells, pass),
                              networks.value.chance_to_win(input.position),
                              fitted_networks().value.chance_to_win(input.position)};
      for (std::size_t i = 0; i < values.size(); ++i)
        squares[i] += weight * std::pow(std::min(1., values[i]) - target, 2);
      weights += weight;
    }
    std::printf("errors: pattern %.5f, value %.5f, built-in value %.5f\n", std::sqrt(squares[0] / weights),
                std::sqrt(squares[1] / weights), std::sqrt(squares[2] / weights));
  }

  Teacher built_in_teacher_{fitted_networks(), nullptr, std::uint64_t{1} << 40};
  Teacher teacher_;
  SampleStore<Teacher::Features> values_{std::size_t{1} << 21};
  SampleStore<PromiseNetwork::Input> promises_{std::size_t{1} << 20};
  Random random_{1};
  Trainer<PatternNetwork> pattern_{random_};
  Trainer<ValueNetwork> value_{random_};
  Trainer<PromiseNetwork> promise_{random_};
};

template <class Fitted>
void write_weights(const Fitted& fitted, const std::filesystem::path& path, int rounds) {
  std::ofstream file;
  file.exceptions(std::ios::failbit);
  file.open(path);
  file << "// Written by: fit_strategy " << rounds << '\n' << std::fixed << std::setprecision(5);
  const auto weights = std::bit_cast<Flat<Fitted>>(fitted);
  for (std::size_t count = 1; count <= weights.size(); ++count) {
    file << weights[count - 1] << "F," << (count % 10 == 0 || count == weights.size() ? '\n' : ' ');
  }
}

}  // namespace

int main(int argc, char** argv) {
  const int rounds = argc == 3 || argc == 4 ? std::atoi(argv[1]) : 0;
  const int done = argc == 4 ? std::atoi(argv[3]) : 0;
  if (done < 0 || rounds <= done || !std::filesystem::is_directory(argv[2])) {
    std::fputs("Usage: fit_strategy 1200 src/sapper/strategy [rounds done]\n", stderr);
    return 2;
  }
  const std::filesystem::path folder = argv[2];
  const auto school = std::make_unique<School>(done);
  for (int round = done + 1; round <= rounds; ++round) {
    std::printf("round %d of %d, ", round, rounds);
    school->run_round((round - 1.) / rounds);
    std::fflush(stdout);
    if (round % 50 != 0 && round != rounds) continue;
    write_weights(school->networks, folder / "weights.inc", rounds);
    write_weights(school->patterns, folder / "pattern_weights.inc", rounds);
  }
}
