#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "sapper/generator/no_guess.hpp"

namespace sapper::training {

/// A day of the calendar, in no time zone.
using Date = std::chrono::sys_days;

/// Reads YYYY-MM-DD. Refuses with "bad-date".
Result<Date> parse_date(std::string_view text);
std::string to_string(Date date);

struct DailyBoard {
  /// With the board's grade, `deal_no_guess` makes the same board of it.
  Deal deal;
  NoGuessBoard board;
};

/// The same on every platform and in every version: it rests only on the generator, whose boards are frozen.
DailyBoard daily_board(Date date);

}  // namespace sapper::training
