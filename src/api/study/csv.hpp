#pragma once

#include <algorithm>
#include <functional>

#include "json/csv.hpp"
#include "json/shape.hpp"

namespace sapper::api {

struct CsvRequest {
  /// JSON: a list of rows, each a list of texts, numbers, truth values and nulls.
  Bytes rows;
};
SAPPER_SHAPE(CsvRequest, rows)

/// A file that a spreadsheet opens with its texts as texts.
inline Result<Bytes> write_csv_call(const CsvRequest& request) {
  const auto rows = parse_json(request.rows.text);
  if (!rows) return std::unexpected(rows.error());
  const auto is_row = [](const Json& row) {
    return row.is_array() && std::all_of(row.begin(), row.end(), std::mem_fn(&Json::is_primitive));
  };
  if (!rows->is_array() || !std::all_of(rows->begin(), rows->end(), is_row)) {
    return refuse("bad-field", "\"rows\" must be a list of lists of plain values.");
  }
  return Bytes{csv_file(*rows)};
}

}  // namespace sapper::api
