#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "json/json.hpp"

namespace sapper {

/// Reads an untrusted JSON object. A field that is missing or wrong gives a harmless value and notes the
/// first such fault: read everything, then ask `status()` before using any of it. `null` counts as missing.
/// The object must outlive this reader.
class Fields {
 public:
  explicit Fields(const Json& object);

  bool has(std::string_view key) const { return find(key) != nullptr; }
  /// Null if missing.
  const Json* find(std::string_view key) const;
  std::vector<std::string> keys() const;
  /// A missing object reads as an empty one. Its faults count as this reader's.
  Fields object(std::string_view key);
  /// For an item of a list: a reader in which every key leads to the item.
  Fields item(const Json& value) const;

  /// Without a fallback the field is required.
  std::int64_t integer(std::string_view key, std::optional<std::int64_t> fallback = std::nullopt);
  int integer_in(std::string_view key, int min, int max, std::optional<int> fallback = std::nullopt);
  std::string text(std::string_view key, std::optional<std::string_view> fallback = std::nullopt);
  /// False if missing.
  bool flag(std::string_view key);
  /// A 64-bit number written as a string, since JavaScript's numbers cannot hold one.
  std::uint64_t seed(std::string_view key);
  Cell cell(std::string_view key);
  std::vector<std::string> lines(std::string_view key);

  template <Named Enum>
  Enum name(std::string_view key, std::optional<Enum> fallback = std::nullopt) {
    if (fallback && !has(key)) return *fallback;
    const Json* value = find(key);
    const auto named = value != nullptr && value->is_string()
                           ? from_name<Enum>(value->get_ref<const std::string&>())
                           : std::nullopt;
    if (!named) expected(key, "one of " + listed_names<Enum>());
    return named.value_or(Enum{});
  }

  /// Unwraps a result, noting its error as a fault.
  template <class T>
  T take(Result<T> result) {
    if (result) return std::move(*result);
    fail(std::move(result.error()));
    return T{};
  }

  /// Notes that the field should have been `what`, such as "a list of cells".
  void expected(std::string_view key, const std::string& what);
  void fail(Error error);
  Result<void> status() const;
  /// The value, unless there has been a fault.
  template <class T>
  Result<T> result(T value) const {
    if (*fault_) return std::unexpected(**fault_);
    return value;
  }

 private:
  const Json* object_;
  bool is_item_ = false;
  std::shared_ptr<std::optional<Error>> fault_;
};

}  // namespace sapper
