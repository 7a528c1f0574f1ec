#include "json/fields.hpp"

#include <algorithm>
#include <limits>

#include "sapper/board/random.hpp"

namespace sapper {
namespace {

std::optional<std::int64_t> whole_number(const Json& value) {
  constexpr std::uint64_t largest = std::numeric_limits<std::int64_t>::max();
  if (value.is_number_unsigned()) return std::min(value.get<std::uint64_t>(), largest);
  if (value.is_number_integer()) return value.get<std::int64_t>();
  return std::nullopt;
}

}  // namespace

Fields::Fields(const Json& object) : object_(&object), fault_(std::make_shared<std::optional<Error>>()) {
  if (!object.is_object()) fail({"bad-field", "Expected a JSON object.", {}});
}

const Json* Fields::find(std::string_view key) const {
  if (object_ == nullptr) return nullptr;
  if (is_item_) return object_;
  const auto found = object_->find(key);
  return found == object_->end() || found->is_null() ? nullptr : &*found;
}

std::vector<std::string> Fields::keys() const {
  std::vector<std::string> keys;
  if (object_ == nullptr || !object_->is_object()) return keys;
  for (auto field = object_->begin(); field != object_->end(); ++field) keys.push_back(field.key());
  return keys;
}

Fields Fields::object(std::string_view key) {
  Fields inner = *this;
  inner.object_ = find(key);
  inner.is_item_ = false;
  if (inner.object_ != nullptr && !inner.object_->is_object()) expected(key, "an object");
  return inner;
}

Fields Fields::item(const Json& value) const {
  Fields inner = *this;
  inner.object_ = &value;
  inner.is_item_ = true;
  return inner;
}

std::int64_t Fields::integer(std::string_view key, std::optional<std::int64_t> fallback) {
  const Json* value = find(key);
  const auto number = value != nullptr ? whole_number(*value) : fallback;
  if (!number) expected(key, "a whole number");
  return number.value_or(0);
}

int Fields::integer_in(std::string_view key, int min, int max, std::optional<int> fallback) {
  const std::int64_t number = integer(key, fallback);
  if (number >= min && number <= max) return static_cast<int>(number);
  expected(key, "from " + std::to_string(min) + " to " + std::to_string(max));
  return min;
}

std::string Fields::text(std::string_view key, std::optional<std::string_view> fallback) {
  const Json* value = find(key);
  if (value == nullptr && fallback) return std::string(*fallback);
  if (value != nullptr && value->is_string()) return value->get<std::string>();
  expected(key, "a string");
  return {};
}

bool Fields::flag(std::string_view key) {
  const Json* value = find(key);
  if (value == nullptr) return false;
  if (value->is_boolean()) return value->get<bool>();
  expected(key, "true or false");
  return false;
}

std::uint64_t Fields::seed(std::string_view key) { return take(parse_seed(text(key))); }

Cell Fields::cell(std::string_view key) {
  const Json* value = find(key);
  if (value != nullptr && value->is_array() && value->size() == 2) {
    const auto col = whole_number(value->front());
    const auto row = whole_number(value->back());
    // Whoever knows the board refuses a cell outside it, and can name the limit.
    const auto narrow = [](std::int64_t n) {
      return static_cast<int>(std::clamp<std::int64_t>(n, -1, Size::max_side));
    };
    if (col && row) return {narrow(*col), narrow(*row)};
  }
  expected(key, "a cell, written [column, row]");
  return {};
}

std::vector<std::string> Fields::lines(std::string_view key) {
  const Json* value = find(key);
  if (value != nullptr && value->is_array() &&
      std::all_of(value->begin(), value->end(), [](const Json& line) { return line.is_string(); })) {
    return value->get<std::vector<std::string>>();
  }
  expected(key, "a list of strings");
  return {};
}

void Fields::expected(std::string_view key, const std::string& what) {
  fail({"bad-field", "\"" + std::string(key) + "\" must be " + what + ".", {}});
}

void Fields::fail(Error error) {
  if (!*fault_) *fault_ = std::move(error);
}

Result<void> Fields::status() const {
  if (*fault_) return std::unexpected(**fault_);
  return {};
}

}  // namespace sapper
