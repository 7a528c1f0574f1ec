#include "sapper/training/daily.hpp"

#include <algorithm>
#include <array>
#include <utility>

// Every figure here decides a date's board, and so is fixed for good.

namespace sapper::training {
namespace {

struct DayPlan {
  Board board;
  Grade grade = Grade::basic;
};

/// From Monday.
constexpr std::array<DayPlan, 7> week{{
    {{{9, 9}, 10}, Grade::basic},
    {{{10, 10}, 15}, Grade::pair},
    {{{12, 12}, 24}, Grade::pair},
    {{{14, 14}, 35}, Grade::chain},
    {{{16, 16}, 48}, Grade::chain},
    {{{22, 16}, 70}, Grade::chain},
    {{{30, 16}, 99}, Grade::count},
}};

std::string padded(int number, std::size_t digits) {
  const std::string text = std::to_string(number);
  return std::string(digits - std::min(digits, text.size()), '0') + text;
}

}  // namespace

Result<Date> parse_date(std::string_view text) {
  constexpr std::string_view shape = "0000-00-00";
  const auto fits = [](char given, char wanted) {
    return wanted == '-' ? given == '-' : given >= '0' && given <= '9';
  };
  if (std::ranges::equal(text, shape, fits)) {
    const auto number = [&](std::size_t at, std::size_t digits) {
      int value = 0;
      for (const char digit : text.substr(at, digits)) value = 10 * value + (digit - '0');
      return value;
    };
    const auto day = std::chrono::year(number(0, 4)) / number(5, 2) / number(8, 2);
    if (day.ok()) return Date(day);
  }
  return refuse("bad-date", "A date is a day of the calendar, written as YYYY-MM-DD, such as 2027-03-01.");
}

std::string to_string(Date date) {
  const std::chrono::year_month_day day(date);
  return padded(static_cast<int>(day.year()), 4) + '-' +
         padded(static_cast<int>(static_cast<unsigned>(day.month())), 2) + '-' +
         padded(static_cast<int>(static_cast<unsigned>(day.day())), 2);
}

DailyBoard daily_board(Date date) {
  // So that no small seed that a player might type is a daily board.
  constexpr std::uint64_t salt = 0x6461696c79000000;
  const auto [board, grade] = week[std::chrono::weekday(date).iso_encoding() - 1];
  Random random(salt + static_cast<std::uint64_t>(std::int64_t{date.time_since_epoch().count()}));
  while (true) {
    const int col = 1 + random.below(board.size.width - 2);
    const int row = 1 + random.below(board.size.height - 2);
    const Deal deal{board, Start::opening, {col, row}, random.bits()};
    if (auto dealt = deal_no_guess(deal, grade)) return {deal, *std::move(dealt)};
  }
}

}  // namespace sapper::training
